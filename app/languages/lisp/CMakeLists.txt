karakuri_add_library(karakuri_lisp_module WIDGETS
    SOURCES
        lisp_module.cpp
        lisp_workbench.cpp
        start_form.cpp
        translation_view.cpp
        typing_aid.cpp
        value_tag.cpp
    LINKS karakuri_documents karakuri_lisp_board)
