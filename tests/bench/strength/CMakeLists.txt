add_executable(bench_strength EXCLUDE_FROM_ALL chess_peer.cpp main.cpp)
target_link_libraries(bench_strength PRIVATE karakuri_zrf karakuri_zrf_lab Qt6::Core)
set_target_properties(bench_strength PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bench)
