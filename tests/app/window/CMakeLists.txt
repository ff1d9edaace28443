karakuri_add_tests(window WIDGETS TESTS debugging workspace LINKS karakuri_test_ide)
