karakuri_add_tests(zrf HEADLESS TESTS compiler LINKS karakuri_zrf_test_games)
