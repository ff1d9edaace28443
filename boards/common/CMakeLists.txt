karakuri_add_library(karakuri_board WIDGETS
    SOURCES board.cpp held_keys.cpp host_keyboard.cpp
    LINKS karakuri_core)

karakuri_add_library(karakuri_speaker HEADLESS SOURCES speaker.cpp)
target_link_libraries(karakuri_speaker PRIVATE Qt6::Multimedia)

karakuri_add_library(karakuri_sound_player HEADLESS SOURCES sound_player.cpp)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
target_link_libraries(karakuri_sound_player PRIVATE PkgConfig::SndFile Qt6::Multimedia)
