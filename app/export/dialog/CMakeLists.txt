karakuri_add_library(karakuri_export_dialog WIDGETS
    LINKS karakuri_documents karakuri_export Qt6::PrintSupport)
