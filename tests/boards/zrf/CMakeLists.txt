karakuri_add_tests(zrf_board WIDGETS TESTS drawing LINKS karakuri_zrf_board)
