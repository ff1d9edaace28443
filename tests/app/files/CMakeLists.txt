karakuri_add_tests(files HEADLESS
    TESTS backup_store disk listing_finder text_file translations untidy
    LINKS karakuri_common karakuri_languages)
