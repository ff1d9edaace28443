#pragma once

namespace karakuri {

/// No command that a user has typed is run until this has been called. The two main() functions do.
/// Whatever else works the window, such as a test that types at random, can then start nothing.
void permitPrograms();
bool areProgramsPermitted();

} // namespace karakuri
