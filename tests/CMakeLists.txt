find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# Qt puts the checkout's path into these, which would keep ccache from sharing the tests.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_subdirectory(support)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT KARAKURI_RUNTIMES_ONLY)
    add_subdirectory(bench/speed)
endif()

# Tests spend their time in the libraries, and compile much faster unoptimised.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

set(kinds HEADLESS)
if(NOT KARAKURI_RUNTIMES_ONLY)
    list(APPEND kinds WIDGETS)
endif()

# ThreadSanitizer has nothing to say about the others, so its build leaves them out.
set(KARAKURI_THREADED_SUITES
    common_background_job
    playtest_interruptions playtest_lab playtest_live_rules playtest_window zrf_controller zrf_lab
    zrf_threads zrf_training)

# All that CTest runs, and its two parts. Each suite has its part's name as a label.
add_custom_target(tests)

# All suites are linked into two programs, test_headless and test_widgets.
foreach(kind ${kinds})
    karakuri_precompile(${kind}_TEST
        HEADERS ${KARAKURI_${kind}_HEADERS} <QTest> LINKS ${KARAKURI_${kind}_LIBRARIES} Qt6::Test)
    string(TOLOWER ${kind} name)
    add_executable(test_${name} support/${name}_main.cpp)
    target_link_libraries(test_${name} PRIVATE karakuri_test_support ${KARAKURI_${kind}_LIBRARIES})
    add_custom_target(${name}_tests DEPENDS test_${name})
    add_dependencies(tests ${name}_tests)
    target_precompile_headers(test_${name} REUSE_FROM karakuri_headers_${kind}_TEST)
    set_target_properties(test_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endforeach()

# karakuri_add_tests(<prefix> HEADLESS|WIDGETS TESTS <name>... [ON_REQUEST <name>...]
#                    [LINKS <target>...])
# Builds the suite in each tst_<name>.cpp, which CTest knows as <prefix>_<name>. CTest leaves out
# those ON_REQUEST, which need files that must be fetched first.
function(karakuri_add_tests prefix kind)
    cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "TESTS;ON_REQUEST;LINKS")
    if(KARAKURI_SANITIZE STREQUAL thread)
        set(ARG_ON_REQUEST "")
        foreach(name ${ARG_TESTS})
            if(NOT ${prefix}_${name} IN_LIST KARAKURI_THREADED_SUITES)
                list(REMOVE_ITEM ARG_TESTS ${name})
            endif()
        endforeach()
        if(NOT ARG_TESTS)
            return()
        endif()
    endif()
    string(TOLOWER ${kind} part)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder}_${kind} suites)

    add_library(${suites} OBJECT)
    target_link_libraries(${suites} PRIVATE
        karakuri_test_support ${KARAKURI_${kind}_LIBRARIES} ${ARG_LINKS})
    target_precompile_headers(${suites} REUSE_FROM karakuri_headers_${kind}_TEST)
    target_link_libraries(test_${part} PRIVATE ${suites})
    foreach(name ${ARG_TESTS} ${ARG_ON_REQUEST})
        karakuri_add_sources(${suites} tst_${name}.cpp)
    endforeach()
    karakuri_run_moc(${suites})

    foreach(name ${ARG_TESTS})
        set(test ${prefix}_${name})
        add_test(NAME ${test} COMMAND test_${part} ${folder}/tst_${name}.cpp
            WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(${test} PROPERTIES LABELS ${part} TIMEOUT 900 ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;RC_PARAMS=seed=1972")
        if(KARAKURI_STRICT AND IS_DIRECTORY ${PROJECT_SOURCE_DIR}/../shared)
            set_tests_properties(${test} PROPERTIES FAIL_REGULAR_EXPRESSION "\nSKIP +:")
        endif()
    endforeach()
endfunction()

foreach(folder core ${KARAKURI_LANGUAGES})
    add_subdirectory(runtimes/${folder})
endforeach()
add_subdirectory(runtimes/core/compare)
add_subdirectory(runtimes/zrf/fast)
add_subdirectory(fuzz)
if(NOT KARAKURI_RUNTIMES_ONLY)
    if(NOT KARAKURI_SANITIZE STREQUAL thread)
        add_dependencies(test_headless karakuri-cli)
    endif()
    add_dependencies(test_widgets karakuri-cli)
    foreach(folder editors app/common app/files app/export app/export/dialog app/documents app/cli
            app/window)
        add_subdirectory(${folder})
    endforeach()
    add_subdirectory(app/cli/playtest)
    add_subdirectory(app/navigation)
    add_subdirectory(app/player)
    add_subdirectory(app/retranslation)
    add_subdirectory(boards/common)
    add_subdirectory(editing)
    add_subdirectory(released)
    if(UNIX)
        add_subdirectory(bench/strength)
        add_subdirectory(monkey)
    endif()
    foreach(language ${KARAKURI_LANGUAGES})
        add_subdirectory(boards/${language})
        add_subdirectory(app/languages/${language})
    endforeach()
endif()
