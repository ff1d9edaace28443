karakuri_add_library(karakuri_board WIDGETS
    SOURCES board.cpp held_keys.cpp host_keyboard.cpp
    LINKS karakuri_core)

karakuri_add_library(karakuri_speaker HEADLESS SOURCES speaker.cpp)
target_link_libraries(karakuri_speaker PRIVATE Qt6::Multimedia)
