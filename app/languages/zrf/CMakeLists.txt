karakuri_add_library(karakuri_zrf_module WIDGETS
    SOURCES
        asset_files.cpp
        dialogs.cpp
        game_assets.cpp
        game_commands.cpp
        game_files.cpp
        game_history.cpp
        game_keeper.cpp
        game_lines.cpp
        game_workbench.cpp
        kept_game.cpp
        moves_panel.cpp
        position_editor.cpp
        position_form.cpp
        rule_tools.cpp
        rulebook.cpp
        zrf_module.cpp
    LINKS karakuri_documents karakuri_zrf_board)
target_link_libraries(karakuri_zrf_module PRIVATE Qt6::Multimedia)

add_subdirectory(playtest)
