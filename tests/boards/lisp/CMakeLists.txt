karakuri_add_tests(lisp WIDGETS TESTS transcript LINKS karakuri_lisp_board)
