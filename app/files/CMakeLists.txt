karakuri_add_library(karakuri_files HEADLESS
    SOURCES disk.cpp paths.cpp plausibility.cpp text_file.cpp
    LINKS karakuri_core)
