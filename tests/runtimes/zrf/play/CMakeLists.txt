karakuri_add_tests(zrf_play HEADLESS TESTS opponent lab LINKS karakuri_zrf_lab)
