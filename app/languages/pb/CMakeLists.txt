karakuri_add_library(karakuri_pb_module WIDGETS
    SOURCES
        characters_panel.cpp
        comparison_dialog.cpp
        draft.cpp
        map_drawings.cpp
        maps_panel.cpp
        pb_module.cpp
        pb_workbench.cpp
        random_panel.cpp
        renumber_dialog.cpp
        savings_panel.cpp
        setup_dialog.cpp
        table_style.cpp
    LINKS karakuri_documents karakuri_languages karakuri_pb_board)
