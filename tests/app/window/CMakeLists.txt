karakuri_add_tests(window WIDGETS
    TESTS debugging manual save_dialogs second_start workspace
    LINKS karakuri_test_ide)
add_dependencies(test_widgets karakuri)
