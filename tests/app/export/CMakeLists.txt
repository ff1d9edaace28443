karakuri_add_tests(export WIDGETS TESTS listings LINKS karakuri_export)
