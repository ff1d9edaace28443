#pragma once

#include <string>
#include <vector>

/// Tests run from the project's root. Other people's programs and results are not part of the
/// project: they are read from a folder named "shared" beside it, if there is one.
namespace karakuri::test {

bool hasShared();
std::string sharedPath(const std::string &relative);

/// Throws if there is no such file.
std::string readFile(const std::string &path);
/// The paths in a folder that end in `suffix`, in order.
std::vector<std::string> filesIn(const std::string &folder, const std::string &suffix = {});

} // namespace karakuri::test

#define SKIP_WITHOUT_SHARED()                                                                      \
    do {                                                                                           \
        if (!karakuri::test::hasShared())                                                          \
            QSKIP("There is no folder of reference material beside the project");                  \
    } while (false)
