karakuri_add_tests(cli HEADLESS TESTS commands examples LINKS karakuri_languages rapidcheck)

add_subdirectory(zrf)
