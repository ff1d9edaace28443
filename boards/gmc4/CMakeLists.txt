karakuri_add_library(karakuri_gmc4_board WIDGETS
    LINKS karakuri_board karakuri_gmc4 karakuri_speaker)
