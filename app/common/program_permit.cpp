#include "app/common/program_permit.h"

#include <atomic>

namespace karakuri {

namespace {

std::atomic<bool> isPermitGiven = false;

} // namespace

void permitPrograms()
{
    isPermitGiven = true;
}

bool areProgramsPermitted()
{
    return isPermitGiven;
}

} // namespace karakuri
