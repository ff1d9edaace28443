karakuri_add_library(karakuri_common HEADLESS
    SOURCES locale.cpp messages.cpp
    LINKS karakuri_core karakuri_translations)
