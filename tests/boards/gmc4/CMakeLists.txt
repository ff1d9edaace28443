karakuri_add_tests(gmc4 WIDGETS TESTS panel LINKS karakuri_gmc4_board)
