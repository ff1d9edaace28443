karakuri_add_library(karakuri_pb PLAIN FOLDERS . syntax machine formats golf LINKS karakuri_core)

# For formats/ alone. Compiling and running a program need no library.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET sndfile)
target_link_libraries(karakuri_pb PRIVATE PkgConfig::SndFile)
