karakuri_add_tests(files HEADLESS
    TESTS backup_store disk text_file translations
    LINKS karakuri_common karakuri_files)
