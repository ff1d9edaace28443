karakuri_add_library(karakuri_core PLAIN
    SOURCES
        debugger.cpp
        diagnostic.cpp
        execution.cpp
        gate.cpp
        history.cpp
        input_feed.cpp
        inputs.cpp
        message.cpp
        outputs.cpp
        places.cpp
        program.cpp
        recording.cpp
        replay.cpp
        source.cpp
        text.cpp)
