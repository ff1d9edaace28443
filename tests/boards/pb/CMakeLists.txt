karakuri_add_tests(pb WIDGETS TESTS board LINKS karakuri_pb_board)
