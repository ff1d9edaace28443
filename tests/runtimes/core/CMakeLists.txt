karakuri_add_tests(core HEADLESS TESTS text LINKS karakuri_core)
