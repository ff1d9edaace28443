karakuri_add_tests(window WIDGETS TESTS editing LINKS karakuri_test_ide)
