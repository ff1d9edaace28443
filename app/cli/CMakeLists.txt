karakuri_add_library(karakuri_cli_support HEADLESS
    SOURCES console.cpp interruption.cpp loading.cpp output_files.cpp
    LINKS karakuri_common karakuri_languages)

karakuri_add_library(karakuri_commands HEADLESS
    SOURCES
        check_command.cpp
        export_command.cpp
        run_command.cpp
        survey_command.cpp
        verify_command.cpp
    LINKS karakuri_cli_support karakuri_export)

add_subdirectory(playtest)
add_subdirectory(zrf)

add_executable(karakuri-cli main.cpp)
target_compile_definitions(karakuri-cli PRIVATE KARAKURI_VERSION="${PROJECT_VERSION}")
target_link_libraries(karakuri-cli PRIVATE
    karakuri_commands karakuri_playtest_commands karakuri_resources karakuri_zrf_commands Qt6::Gui)
set_target_properties(karakuri-cli PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
