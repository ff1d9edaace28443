karakuri_add_library(karakuri_gmc4_board WIDGETS
    SOURCES kit_panel.cpp lights.cpp panel_layout.cpp panel_painter.cpp
    LINKS karakuri_board karakuri_gmc4 karakuri_speaker)
