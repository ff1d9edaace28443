karakuri_add_library(karakuri_export HEADLESS
    LINKS karakuri_common karakuri_core karakuri_files Qt6::Gui Qt6::Svg)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
target_link_libraries(karakuri_export PRIVATE PkgConfig::Utf8proc)
