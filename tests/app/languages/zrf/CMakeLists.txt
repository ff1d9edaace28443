karakuri_add_library(karakuri_test_zrf_table WIDGETS
    SOURCES table.cpp
    LINKS karakuri_test_ide karakuri_zrf_module)

karakuri_add_tests(zrf_window WIDGETS
    TESTS assets autosave energy_chess kit outside_players play_mode playing
        rule_debugging saved_games
    LINKS karakuri_test_zrf_table PkgConfig::SndFile)

add_subdirectory(controller)
add_subdirectory(outside)
add_subdirectory(playtest)
add_subdirectory(review)
add_subdirectory(training)
