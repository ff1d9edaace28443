karakuri_add_tests(released HEADLESS TESTS commands)
karakuri_add_tests(released WIDGETS TESTS window LINKS karakuri_test_zrf_table)
