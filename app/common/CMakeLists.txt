karakuri_add_library(karakuri_common HEADLESS
    SOURCES background_job.cpp locale.cpp messages.cpp
    LINKS karakuri_core karakuri_translations)
