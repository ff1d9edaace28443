karakuri_add_library(karakuri_zrf PLAIN
    FOLDERS . model syntax compiler engine fast game formats debugger
    LINKS karakuri_core)
karakuri_add_library(karakuri_zrf_ai PLAIN FOLDERS ai LINKS karakuri_zrf)
karakuri_add_library(karakuri_zrf_lab PLAIN FOLDERS lab LINKS karakuri_zrf_ai)
karakuri_add_library(karakuri_zrf_lines PLAIN FOLDERS lines LINKS karakuri_zrf)
