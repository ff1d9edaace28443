karakuri_add_tests(zrf HEADLESS TESTS debugger LINKS karakuri_zrf_test_games)
