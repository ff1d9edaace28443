add_library(karakuri_zrf_route_checks STATIC random_rules.cpp route_comparison.cpp)
target_link_libraries(karakuri_zrf_route_checks PUBLIC karakuri_zrf)

karakuri_add_tests(zrf HEADLESS
    TESTS fast_path
    ON_REQUEST public_rules
    LINKS karakuri_zrf_route_checks)
