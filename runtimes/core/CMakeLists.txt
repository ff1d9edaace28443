karakuri_add_library(karakuri_core PLAIN FOLDERS language run debug)
