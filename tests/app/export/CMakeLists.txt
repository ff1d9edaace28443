karakuri_add_tests(export WIDGETS TESTS command listings LINKS karakuri_export karakuri_languages)
add_dependencies(export_command karakuri-cli)
