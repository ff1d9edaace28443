karakuri_add_library(karakuri_window WIDGETS
    SOURCES
        board_frame.cpp
        debug_menus.cpp
        desk_menus.cpp
        edit_menu.cpp
        edit_replay.cpp
        file_menu.cpp
        language_dialog.cpp
        main_window.cpp
        memory.cpp
        page.cpp
        page_menu.cpp
        source_view.cpp
        speed_control.cpp
        status_line.cpp
        theme.cpp
        view_menu.cpp
        welcome_page.cpp
        workspace.cpp
    LINKS karakuri_desk karakuri_languages karakuri_modules karakuri_panels Qt6::Svg)

add_executable(karakuri WIN32)
karakuri_add_sources(karakuri main.cpp single_instance.cpp)
target_compile_definitions(karakuri PRIVATE KARAKURI_VERSION="${PROJECT_VERSION}")
target_link_libraries(karakuri PRIVATE karakuri_window karakuri_resources Qt6::Network)
target_precompile_headers(karakuri REUSE_FROM karakuri_headers_WIDGETS)
set_target_properties(karakuri PROPERTIES
    AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
