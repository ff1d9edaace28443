add_library(karakuri_zrf_test_games STATIC games.cpp)
target_link_libraries(karakuri_zrf_test_games PUBLIC karakuri_zrf karakuri_test_support)

karakuri_add_tests(zrf HEADLESS
    TESTS compiler debugger energy_chess examples extensions play
    LINKS karakuri_zrf_test_games)
