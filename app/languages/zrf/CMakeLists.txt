karakuri_add_library(karakuri_zrf_module WIDGETS
    FOLDERS . playtest
    LINKS karakuri_documents karakuri_export karakuri_zrf_board karakuri_zrf_lab Qt6::Charts)
target_link_libraries(karakuri_zrf_module PRIVATE Qt6::Multimedia)
