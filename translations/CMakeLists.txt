# One catalogue for each part and language, compiled in as :/translations/<part>_<language>.qm.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set(compiled)
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS ${catalogue} VERBATIM
        COMMAND Qt6::lrelease -silent ${catalogue} -qm ${output})
    list(APPEND compiled ${output})
endforeach()

add_library(karakuri_translations STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(karakuri_translations PUBLIC Qt6::Core)
qt_add_resources(karakuri_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
