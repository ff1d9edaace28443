karakuri_add_library(karakuri_cli_support HEADLESS
    SOURCES console.cpp loading.cpp
    LINKS karakuri_common karakuri_languages)

karakuri_add_library(karakuri_commands HEADLESS
    SOURCES
        check_command.cpp
        export_command.cpp
        run_command.cpp
        survey_command.cpp
        verify_command.cpp
    LINKS karakuri_cli_support karakuri_export)

add_executable(karakuri-cli main.cpp)
target_compile_definitions(karakuri-cli PRIVATE KARAKURI_VERSION="${PROJECT_VERSION}")
target_link_libraries(karakuri-cli PRIVATE karakuri_commands karakuri_resources Qt6::Gui)
set_target_properties(karakuri-cli PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/zrf/CMakeLists.txt)
    add_subdirectory(zrf)
    target_link_libraries(karakuri-cli PRIVATE karakuri_zrf_commands)
    target_compile_definitions(karakuri-cli PRIVATE HAS_ZRF_COMMANDS)
endif()

add_subdirectory(playtest)
target_link_libraries(karakuri-cli PRIVATE karakuri_playtest_commands)
