karakuri_add_library(karakuri_core PLAIN
    SOURCES
        diagnostic.cpp
        gate.cpp
        inputs.cpp
        message.cpp
        outputs.cpp
        program.cpp
        source.cpp
        text.cpp)
