# With KARAKURI_FUZZ each fuzz_<name> is a libFuzzer program. In any build it is also a test,
# which replays findings/<name>: the inputs that once broke that parser.
add_library(karakuri_fuzzing STATIC exercise.cpp)
target_link_libraries(karakuri_fuzzing PUBLIC karakuri_core)
add_library(karakuri_fuzzing_replay STATIC replay_main.cpp)
add_custom_target(fuzzers)

function(karakuri_add_fuzzer name library)
    add_executable(fuzz_${name} fuzz_${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE karakuri_fuzzing ${library})
    set_target_properties(fuzz_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/fuzzers)
    if(KARAKURI_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_link_libraries(fuzz_${name} PRIVATE karakuri_fuzzing_replay)
    endif()
    add_dependencies(fuzzers fuzz_${name})

    file(GLOB findings CONFIGURE_DEPENDS findings/${name}/*)
    if(findings)
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${findings})
        set_tests_properties(fuzz_${name} PROPERTIES TIMEOUT 120)
    endif()
endfunction()

foreach(language ${KARAKURI_LANGUAGES})
    karakuri_add_fuzzer(${language} karakuri_${language})
endforeach()
target_link_libraries(fuzz_zrf PRIVATE karakuri_zrf_route_checks)
karakuri_add_fuzzer(dump karakuri_gmc4)
karakuri_add_fuzzer(tape karakuri_pb)
karakuri_add_fuzzer(saved_game karakuri_zrf)
karakuri_add_fuzzer(recording karakuri_core)
