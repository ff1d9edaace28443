karakuri_add_tests(zrf_cli HEADLESS TESTS commands)
add_dependencies(zrf_cli_commands karakuri-cli)
