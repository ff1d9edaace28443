karakuri_add_tests(pb WIDGETS TESTS play tools LINKS karakuri_pb_module karakuri_test_ide)
