karakuri_add_tests(export WIDGETS TESTS dialog LINKS karakuri_test_ide)
