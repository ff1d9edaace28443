karakuri_add_tests(zrf HEADLESS TESTS fast_path LINKS karakuri_zrf)
