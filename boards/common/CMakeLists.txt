karakuri_add_library(karakuri_board WIDGETS SOURCES board.cpp held_keys.cpp LINKS karakuri_core)

include(${CMAKE_CURRENT_SOURCE_DIR}/speaker.cmake OPTIONAL)
