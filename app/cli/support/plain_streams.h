#pragma once

namespace karakuri::cli {

/// Makes the standard streams on Windows behave as they do elsewhere: bytes pass unchanged, and a
/// console shows them as UTF-8 until the program ends.
void makeStreamsPlain();

} // namespace karakuri::cli
