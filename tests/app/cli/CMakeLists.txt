karakuri_add_tests(cli HEADLESS
    TESTS commands examples files japanese_programs
    LINKS karakuri_languages rapidcheck)

add_subdirectory(golf)
add_subdirectory(opponent)
add_subdirectory(zrf)
