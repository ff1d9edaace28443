karakuri_add_library(karakuri_pb_board WIDGETS
    SOURCES
        afterglow.cpp
        entry_line.cpp
        front_panel.cpp
        keyboard.cpp
        lcd.cpp
        lcd_preview.cpp
        pb_board.cpp
    LINKS karakuri_board karakuri_pb karakuri_speaker)
