# Qt reads Shift_JIS and the other legacy encodings through ICU. ICU's own cross-build would first
# compile all of it for this machine; this builds only what Qt calls, with Debian's tools.
cmake_minimum_required(VERSION 3.25)
project(icu C CXX ASM)

add_compile_definitions(U_STATIC_IMPLEMENTATION UCONFIG_NO_BREAK_ITERATION=1 UCONFIG_NO_FORMATTING=1
    UCONFIG_NO_IDNA=1 UCONFIG_NO_REGULAR_EXPRESSIONS=1 UCONFIG_NO_SERVICE=1
    UCONFIG_NO_TRANSLITERATION=1)
include_directories(source/common)

file(GLOB common source/common/*.cpp)
add_library(icuuc STATIC ${common})
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)

file(GLOB i18n source/i18n/*.cpp)
add_library(icuin STATIC ${i18n})
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)
target_include_directories(icuin PRIVATE source/i18n)

# Of 31 MB of data, the converters and the default order of letters are kept.
set(all ${PROJECT_SOURCE_DIR}/source/data/in/icudt72l.dat)
execute_process(COMMAND icupkg --list ${all}
    COMMAND grep -vE "\\.(cnv|nrm)$|^cnvalias|^coll/(root|ucadata)|^(root|pool)\\.res"
    OUTPUT_FILE ${PROJECT_BINARY_DIR}/unused.lst COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(OUTPUT icudt72l_dat.S
    COMMAND icupkg --remove unused.lst ${all} icudt72l.dat
    COMMAND genccode --assembly gcc-mingw64 --entrypoint icudt72 icudt72l.dat)
add_library(icudt STATIC icudt72l_dat.S)

install(TARGETS icuuc icuin icudt)
install(DIRECTORY source/common/unicode source/i18n/unicode TYPE INCLUDE)
