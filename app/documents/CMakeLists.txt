karakuri_add_library(karakuri_documents WIDGETS
    LINKS karakuri_board karakuri_common karakuri_editors karakuri_files)
