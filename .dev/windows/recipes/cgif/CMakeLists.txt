# cgif comes only with files for Meson.
cmake_minimum_required(VERSION 3.25)
project(cgif C)

add_library(cgif STATIC src/cgif.c src/cgif_raw.c)
target_include_directories(cgif PRIVATE inc)
file(CONFIGURE OUTPUT cgif.pc CONTENT "Name: cgif
Description: A GIF encoder
Version: 0.5.0
Libs: -L${CMAKE_INSTALL_PREFIX}/lib -lcgif
Cflags: -I${CMAKE_INSTALL_PREFIX}/include
")

install(TARGETS cgif)
install(FILES inc/cgif.h TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/cgif.pc DESTINATION lib/pkgconfig)
