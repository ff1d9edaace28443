karakuri_add_tests(opponent HEADLESS TESTS commands)
