karakuri_add_library(karakuri_zrf_board WIDGETS
    SOURCES
        art.cpp
        backdrop.cpp
        board_geometry.cpp
        board_view.cpp
        choice_menu.cpp
        commentary.cpp
        cover.cpp
        game_table.cpp
        marks.cpp
        move_picker.cpp
        narration.cpp
        notice_bar.cpp
        picture.cpp
        player_card.cpp
        scene_painter.cpp
        seating.cpp
        side_bar.cpp
        stand_ins.cpp
        tray.cpp
        view_options.cpp
    LINKS karakuri_board karakuri_zrf karakuri_resources Qt6::Svg)
