karakuri_add_tests(playtest HEADLESS TESTS commands)
add_dependencies(playtest_commands karakuri-cli)
