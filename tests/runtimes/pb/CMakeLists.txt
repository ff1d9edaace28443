karakuri_add_tests(pb HEADLESS
    TESTS golf listing machine numbers published tape
    LINKS karakuri_pb)
