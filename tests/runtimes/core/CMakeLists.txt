add_library(karakuri_toy_language STATIC toy_language.cpp)
target_link_libraries(karakuri_toy_language PUBLIC karakuri_core)

karakuri_add_tests(core HEADLESS
    TESTS debugger recording text
    LINKS karakuri_toy_language rapidcheck)
