karakuri_add_library(karakuri_documents WIDGETS
    SOURCES
        breakpoint_list.cpp
        document.cpp
        edit_log.cpp
        save_dialog.cpp
        session.cpp
        workbench.h
    LINKS karakuri_board karakuri_common karakuri_editors karakuri_files)
