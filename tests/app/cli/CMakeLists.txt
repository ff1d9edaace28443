karakuri_add_tests(cli HEADLESS TESTS commands examples LINKS karakuri_languages rapidcheck)
add_dependencies(cli_commands karakuri-cli)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/zrf/CMakeLists.txt)
    add_subdirectory(zrf)
endif()
