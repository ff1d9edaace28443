add_executable(monkey)
karakuri_add_sources(monkey
    folder.cpp frames.cpp hands.cpp input.cpp keeper.cpp main.cpp round.cpp screen.cpp step.cpp
    text_watch.cpp whim.cpp)
target_compile_definitions(monkey PRIVATE KARAKURI_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(monkey PRIVATE karakuri_resources karakuri_window Qt6::Test)
target_precompile_headers(monkey REUSE_FROM karakuri_headers_WIDGETS_TEST)
set_target_properties(monkey PROPERTIES
    AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# The scripts that once found a fault.
file(GLOB scripts CONFIGURE_DEPENDS findings/*)
if(KARAKURI_SANITIZE MATCHES address)
    add_dependencies(widgets_tests monkey)
    foreach(script ${scripts})
        cmake_path(GET script STEM name)
        add_test(NAME monkey_${name} COMMAND monkey --shorten 0 --replay ${script})
        set_tests_properties(monkey_${name} PROPERTIES LABELS widgets)
    endforeach()
endif()
