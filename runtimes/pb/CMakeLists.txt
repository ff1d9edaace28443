karakuri_add_library(karakuri_pb PLAIN FOLDERS . syntax machine formats golf LINKS karakuri_core)
