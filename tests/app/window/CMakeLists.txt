karakuri_add_tests(window WIDGETS TESTS debugging save_dialogs workspace LINKS karakuri_test_ide)
