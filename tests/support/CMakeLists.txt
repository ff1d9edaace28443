karakuri_add_library(karakuri_test_support HEADLESS
    SOURCES files.cpp runner.cpp suites.cpp
    LINKS karakuri_core Qt6::Test)

if(NOT KARAKURI_RUNTIMES_ONLY)
    karakuri_add_library(karakuri_test_ide WIDGETS
        SOURCES ide.cpp
        LINKS karakuri_resources karakuri_test_support karakuri_window)
endif()
