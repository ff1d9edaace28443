karakuri_add_library(karakuri_common HEADLESS SOURCES messages.cpp LINKS karakuri_core)
