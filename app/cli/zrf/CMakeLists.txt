karakuri_add_library(karakuri_zrf_commands HEADLESS
    SOURCES game_loading.cpp perft_command.cpp replay_command.cpp
    LINKS karakuri_cli_support karakuri_zrf)
