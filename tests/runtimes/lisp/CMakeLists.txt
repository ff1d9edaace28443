karakuri_add_tests(lisp HEADLESS
    TESTS conversion debugging evaluation reference striding syntax
    LINKS karakuri_lisp rapidcheck)
