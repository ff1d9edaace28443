karakuri_add_tests(documents WIDGETS TESTS files recovery LINKS karakuri_test_ide)
