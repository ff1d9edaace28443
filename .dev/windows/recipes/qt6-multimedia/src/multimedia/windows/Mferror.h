// MinGW spells it in lower case, which matters on Linux.
#include <mferror.h>
