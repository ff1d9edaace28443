karakuri_add_library(karakuri_gmc4_module WIDGETS
    SOURCES
        code_view.cpp
        gmc4_module.cpp
        key_in_guide.cpp
        kit_view.cpp
        kit_workbench.cpp
        memory_view.cpp
        nibble_grid.cpp
    LINKS karakuri_desk karakuri_gmc4_board)
