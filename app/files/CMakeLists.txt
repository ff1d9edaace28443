karakuri_add_library(karakuri_files HEADLESS
    SOURCES backup_store.cpp disk.cpp listing_finder.cpp paths.cpp plausibility.cpp text_file.cpp
    LINKS karakuri_core)
