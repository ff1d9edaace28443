#ifdef _WIN32

#include <cstdio>
#include <process.h>
#include <windows.h>

/// The linker puts this in place of exit(), which main() returns to.
///
/// Windows ends the other threads before it lets each DLL tidy up. One that is just finishing may
/// hold a lock of MinGW's, for which libstdc++ then waits for ever. So the DLLs are not asked.
extern "C" void __wrap_exit(int status)
{
    _cexit();
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}

#endif
