karakuri_add_library(karakuri_export HEADLESS
    SOURCES code_setter.cpp columns.cpp exporter.cpp html_writer.cpp ink.cpp markdown_writer.cpp
            page_flow.cpp pages.cpp publication.cpp table_setter.cpp text_writer.cpp typesetter.cpp
    LINKS karakuri_common karakuri_core karakuri_files Qt6::Gui Qt6::Svg)
