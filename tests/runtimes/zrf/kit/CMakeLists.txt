karakuri_add_tests(zrf HEADLESS
    TESTS betza kit_games new_piece translations
    LINKS karakuri_zrf_ai karakuri_zrf_kit karakuri_zrf_test_games)
