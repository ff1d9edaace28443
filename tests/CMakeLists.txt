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

foreach(kind HEADLESS WIDGETS)
    karakuri_precompile(${kind}_TEST
        HEADERS ${KARAKURI_${kind}_HEADERS} <QTest> LINKS ${KARAKURI_${kind}_LIBRARIES} Qt6::Test)
endforeach()

# karakuri_add_tests(<prefix> HEADLESS|WIDGETS TESTS <name>... [LINKS <target>...])
# Builds each tst_<name>.cpp into the Qt Test program <prefix>_<name>; <prefix>_tests builds them all.
function(karakuri_add_tests prefix kind)
    cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "TESTS;LINKS")
    if(NOT TARGET ${prefix}_tests)
        add_custom_target(${prefix}_tests)
    endif()
    foreach(name ${ARG_TESTS})
        set(test ${prefix}_${name})
        add_executable(${test} tst_${name}.cpp)
        set_target_properties(${test} PROPERTIES
            AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        target_link_libraries(${test} PRIVATE
            karakuri_test_support ${KARAKURI_${kind}_LIBRARIES} ${ARG_LINKS})
        target_precompile_headers(${test} REUSE_FROM karakuri_headers_${kind}_TEST)
        add_dependencies(${prefix}_tests ${test})
        add_test(NAME ${test} COMMAND ${test} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(${test} PROPERTIES TIMEOUT 600 ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;RC_PARAMS=seed=1972")
    endforeach()
endfunction()

foreach(folder core ${KARAKURI_LANGUAGES})
    add_subdirectory(runtimes/${folder})
endforeach()
add_subdirectory(runtimes/zrf/fast)
add_subdirectory(runtimes/zrf/play)
add_subdirectory(fuzz)
if(UNIX)
    add_subdirectory(bench/strength)
endif()
if(NOT KARAKURI_RUNTIMES_ONLY)
    foreach(folder editors app/files app/export app/desk app/cli app/window)
        add_subdirectory(${folder})
    endforeach()
    add_subdirectory(app/cli/playtest)
    foreach(language ${KARAKURI_LANGUAGES})
        add_subdirectory(boards/${language})
        add_subdirectory(app/languages/${language})
    endforeach()
endif()
