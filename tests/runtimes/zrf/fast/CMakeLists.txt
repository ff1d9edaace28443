add_library(karakuri_zrf_random_rules STATIC random_rules.cpp)

karakuri_add_tests(zrf HEADLESS TESTS fast_path LINKS karakuri_zrf karakuri_zrf_random_rules)
