karakuri_add_library(karakuri_export HEADLESS
    LINKS karakuri_common karakuri_core karakuri_files Qt6::Gui Qt6::Svg)
