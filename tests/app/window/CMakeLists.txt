karakuri_add_tests(window WIDGETS TESTS debugging editing workspace LINKS karakuri_test_ide)
