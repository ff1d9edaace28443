karakuri_add_tests(zrf_cli HEADLESS TESTS commands)
