karakuri_add_library(karakuri_playtest_commands HEADLESS
    SOURCES join_command.cpp json_lines.cpp match_command.cpp reporting.cpp
    LINKS karakuri_cli_support karakuri_export karakuri_zrf_play)
