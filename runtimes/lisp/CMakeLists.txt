karakuri_add_library(karakuri_lisp PLAIN
    FOLDERS . syntax machine/data machine/builtins machine/bytecode machine/fast machine formats
    LINKS karakuri_core)
