karakuri_add_library(karakuri_speaker HEADLESS SOURCES speaker.cpp)
target_link_libraries(karakuri_speaker PRIVATE Qt6::Multimedia)
