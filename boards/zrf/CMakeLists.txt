karakuri_add_library(karakuri_zrf_board WIDGETS
    LINKS karakuri_board karakuri_zrf_model karakuri_resources Qt6::Svg)
