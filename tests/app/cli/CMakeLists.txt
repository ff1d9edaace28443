# tst_files.cpp is about a shell's redirections and signals.
if(UNIX)
    set(with_a_shell files)
endif()
karakuri_add_tests(cli HEADLESS
    TESTS commands examples ${with_a_shell} japanese_programs
    LINKS karakuri_languages rapidcheck)

add_subdirectory(golf)
add_subdirectory(opponent)
add_subdirectory(zrf)
