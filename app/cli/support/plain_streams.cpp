#include "app/cli/support/plain_streams.h"

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace karakuri::cli {

void makeStreamsPlain()
{
#ifdef Q_OS_WIN
    _setmode(fileno(stdout), _O_BINARY);
    _setmode(fileno(stderr), _O_BINARY);
    // At a console, Ctrl+Z must still end the input.
    if (isatty(fileno(stdin)) == 0)
        _setmode(fileno(stdin), _O_BINARY);

    static const UINT shellsCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(shellsCodePage);
    });

    // The line of progress erases itself with an escape sequence.
    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode))
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
#endif
}

} // namespace karakuri::cli
