karakuri_add_tests(playtest HEADLESS TESTS commands)
