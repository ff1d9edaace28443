karakuri_add_library(karakuri_test_support PLAIN SOURCES files.cpp runner.cpp LINKS karakuri_core)
target_link_libraries(karakuri_test_support INTERFACE Qt6::Test)

if(NOT KARAKURI_RUNTIMES_ONLY)
    karakuri_add_library(karakuri_test_ide WIDGETS
        SOURCES ide.cpp
        LINKS karakuri_resources karakuri_test_support karakuri_window)
endif()
