// Stands in for libFuzzer in an ordinary build: it passes each named file to the fuzzer once.

#include "tests/fuzz/exercise.h"

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; ++i) {
        std::cerr << argv[i] << '\n';
        std::ifstream file(argv[i], std::ios::binary);
        if (!file)
            return 2;
        std::ostringstream bytes;
        bytes << file.rdbuf();
        karakuri::fuzz::testInput(bytes.str());
    }
    return 0;
}
