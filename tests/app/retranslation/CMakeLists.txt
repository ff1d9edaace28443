karakuri_add_tests(window WIDGETS
    TESTS retranslation
    LINKS karakuri_test_zrf_table)
