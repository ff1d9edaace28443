#include "tests/support/files.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace karakuri::test {

bool hasShared()
{
    return std::filesystem::is_directory(sharedPath("programs"));
}

std::string sharedPath(const std::string &relative)
{
    return (std::filesystem::current_path().parent_path() / "shared" / relative).generic_string();
}

std::string readFile(const std::string &path)
{
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error("cannot read " + path);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<std::string> filesIn(const std::string &folder, const std::string &suffix)
{
    std::vector<std::string> paths;
    for (const auto &entry : std::filesystem::directory_iterator(folder)) {
        if (entry.is_regular_file() && entry.path().string().ends_with(suffix))
            paths.push_back(entry.path().generic_string());
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

} // namespace karakuri::test
