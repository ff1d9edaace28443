karakuri_add_library(karakuri_gmc4 PLAIN FOLDERS . syntax machine formats LINKS karakuri_core)
