karakuri_add_library(karakuri_lisp PLAIN
    FOLDERS . syntax builtins machine formats
    LINKS karakuri_core)
