add_subdirectory(svg)
target_compile_options(Svg PRIVATE -include ${PROJECT_SOURCE_DIR}/joined_views.h)
add_subdirectory(plugins/imageformats/svg)
