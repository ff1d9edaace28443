karakuri_add_tests(zrf HEADLESS TESTS lab rating LINKS karakuri_zrf_lab karakuri_zrf_test_games)
