# Those left out speak to the desktop, which the tests must not.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(desktop_theme_.*|main|single_instance)\\.cpp$")
karakuri_add_library(karakuri_window WIDGETS
    SOURCES ${sources}
    LINKS
        karakuri_export_dialog karakuri_help karakuri_languages karakuri_modules karakuri_navigation
        karakuri_cameras karakuri_panels Qt6::Svg)

add_executable(karakuri WIN32)
karakuri_add_sources(karakuri main.cpp single_instance.cpp)
if(WIN32)
    karakuri_add_sources(karakuri desktop_theme_registry.cpp)
else()
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    karakuri_add_sources(karakuri desktop_theme_portal.cpp)
    target_link_libraries(karakuri PRIVATE Qt6::DBus)
    # On Windows, Qt renames main() with a macro that the precompiled header was made without.
    target_precompile_headers(karakuri REUSE_FROM karakuri_headers_WIDGETS)
endif()
target_compile_definitions(karakuri PRIVATE KARAKURI_VERSION="${PROJECT_VERSION}")
target_link_libraries(karakuri PRIVATE karakuri_window karakuri_resources Qt6::Network)
target_link_libraries(karakuri PRIVATE karakuri_page_export)
karakuri_optimise(karakuri WIDGETS)
set_target_properties(karakuri PROPERTIES
    AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
