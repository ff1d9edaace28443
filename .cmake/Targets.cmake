# The kinds of target, which differ in what they may use:
#   PLAIN    the standard library alone
#   HOT      the same, for the loops that run programs and play games
#   HEADLESS Qt Core, and whatever else needs no display
#   WIDGETS  Qt Widgets

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)

# moc has no need of the standard library, which it is slow to read, and in Qt 6.4 cannot parse.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+(/|$)")

set(KARAKURI_HEADLESS_LIBRARIES Qt6::Core)
set(KARAKURI_WIDGETS_LIBRARIES Qt6::Widgets)

# Parsing these once makes a Qt file compile in a fifth of the time.
set(KARAKURI_PLAIN_HEADERS
    <algorithm> <array> <atomic> <chrono> <deque> <functional> <map> <memory> <optional> <set>
    <span> <string> <unordered_map> <variant> <vector> ${KARAKURI_MISSING_HEADERS})
set(KARAKURI_HOT_HEADERS ${KARAKURI_PLAIN_HEADERS})
set(KARAKURI_HEADLESS_HEADERS ${KARAKURI_PLAIN_HEADERS}
    <QCoreApplication> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QTimer> <QVariant>)
set(KARAKURI_WIDGETS_HEADERS ${KARAKURI_HEADLESS_HEADERS}
    <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QMenu> <QPainter> <QTreeWidget>)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")

function(karakuri_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;LINKS")
    add_library(karakuri_headers_${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(karakuri_headers_${name} PRIVATE ${ARG_LINKS})
    target_precompile_headers(karakuri_headers_${name} PRIVATE ${ARG_HEADERS})
endfunction()

# Optimising takes half of a build's time, which only HOT code repays: the rest waits for the user,
# or for Qt. A target must be optimised as its precompiled header was, or g++ 12 crashes.
function(karakuri_optimise target kind)
    if(kind STREQUAL HOT)
        target_compile_options(${target} PRIVATE ${KARAKURI_HOT_OPTIMISATION})
    else()
        target_compile_options(${target} PRIVATE ${KARAKURI_COLD_OPTIMISATION})
    endif()
endfunction()

foreach(kind PLAIN HOT HEADLESS WIDGETS)
    if(NOT KARAKURI_${kind}_LIBRARIES OR TARGET "${KARAKURI_${kind}_LIBRARIES}")
        karakuri_precompile(${kind}
            HEADERS ${KARAKURI_${kind}_HEADERS} LINKS ${KARAKURI_${kind}_LIBRARIES})
        karakuri_optimise(karakuri_headers_${kind} ${kind})
    endif()
endforeach()

# karakuri_add_sources(<target> <file>...)
# The files of one folder compile as one unit, which parses each header and instantiates each
# template once. Names in their anonymous namespaces must therefore differ.
function(karakuri_add_sources target)
    target_sources(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(file ${ARGN})
        cmake_path(ABSOLUTE_PATH file NORMALIZE)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${file} TARGET_DIRECTORY ${target}
            PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# karakuri_run_moc(<target>)
# What moc writes joins the target's last unit, which has read the same headers already.
function(karakuri_run_moc target)
    set(written ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
    set(includer ${CMAKE_CURRENT_BINARY_DIR}/${target}_mocs.cpp)
    # It is hidden from clang-tidy, which would object to its names for the parameters of signals.
    file(CONFIGURE OUTPUT ${includer} CONTENT
        "#ifndef __clang_analyzer__\n#include \"${target}_autogen/mocs_compilation.cpp\"\n#endif\n")
    get_target_property(sources ${target} SOURCES)
    list(GET sources -1 last)
    get_source_file_property(group ${last} UNITY_GROUP)
    target_sources(${target} PRIVATE ${includer})
    set_source_files_properties(${includer} PROPERTIES UNITY_GROUP ${group} SKIP_AUTOGEN ON)
    set_source_files_properties(${written} PROPERTIES HEADER_FILE_ONLY ON)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    # Otherwise moc would not look at a header that a folder has gained.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

# In a whole program, a static library can reach any other. Linked alone, with only what it names,
# it fails as soon as it calls a layer above its own.
function(karakuri_link_alone library)
    add_library(${library}_alone MODULE $<TARGET_OBJECTS:${library}>)
    target_link_libraries(${library}_alone PRIVATE ${library})
    target_link_options(${library}_alone PRIVATE LINKER:--no-undefined)
    set_target_properties(${library}_alone PROPERTIES LINKER_LANGUAGE CXX)
endfunction()

# karakuri_add_library(<name> <kind> [FOLDERS <folder>... | SOURCES <file>...] [LINKS <target>...])
# By default it is made of the files in the current folder.
function(karakuri_add_library name kind)
    cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "FOLDERS;SOURCES;LINKS")
    if(NOT ARG_FOLDERS AND NOT ARG_SOURCES)
        set(ARG_FOLDERS .)
    endif()
    foreach(folder ${ARG_FOLDERS})
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND ARG_SOURCES ${files})
    endforeach()
    add_library(${name} STATIC)
    karakuri_add_sources(${name} ${ARG_SOURCES})
    target_link_libraries(${name} PUBLIC ${KARAKURI_${kind}_LIBRARIES} ${ARG_LINKS})
    target_precompile_headers(${name} REUSE_FROM karakuri_headers_${kind})
    set_target_properties(${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
    if(KARAKURI_${kind}_LIBRARIES)
        karakuri_run_moc(${name})
    endif()
    karakuri_optimise(${name} ${kind})
    if(KARAKURI_TESTS AND LINUX AND NOT KARAKURI_SANITIZE)
        karakuri_link_alone(${name})
    endif()
endfunction()
