# What every target needs when MinGW compiles it for Windows.

# g++ aligns the stack too little for AVX there (GCC bug 54412), and our units are large.
add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
# The limits on nesting were chosen for the 8 MB that each thread has on Linux.
add_link_options(LINKER:--stack,8388608)

# The icon, the version and the manifest, which the tests must have as the programs do.
block()
    set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
    set(icon ${PROJECT_SOURCE_DIR}/resources/icons/karakuri.svg)
    set(run WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icon})
    configure_file(${desktop}/karakuri.manifest karakuri.manifest COPYONLY)
    configure_file(${desktop}/karakuri.rc.in karakuri.rc @ONLY)
    foreach(size 16 24 32 48 256)
        execute_process(COMMAND rsvg-convert --width ${size} -o icon${size}.png ${icon} ${run})
        list(APPEND pictures icon${size}.png)
    endforeach()
    execute_process(COMMAND icotool --create -o karakuri.ico ${pictures} ${run})
    execute_process(COMMAND ${CMAKE_RC_COMPILER} karakuri.rc karakuri.rc.o ${run})
    add_link_options(${PROJECT_BINARY_DIR}/karakuri.rc.o)
endblock()

add_library(karakuri_exit STATIC app/common/windows/exit.cpp)
link_libraries(karakuri_exit)
add_link_options(LINKER:--wrap=exit)
