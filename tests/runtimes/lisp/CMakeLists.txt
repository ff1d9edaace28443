karakuri_add_tests(lisp HEADLESS
    TESTS conversion debugging evaluation fast_loop reference syntax
    LINKS karakuri_lisp rapidcheck)
