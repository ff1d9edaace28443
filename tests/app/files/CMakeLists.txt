karakuri_add_tests(files HEADLESS
    TESTS disk text_file translations
    LINKS karakuri_common karakuri_files)
