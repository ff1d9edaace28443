karakuri_add_tests(desk WIDGETS TESTS recovery documents sharing LINKS karakuri_test_ide)
