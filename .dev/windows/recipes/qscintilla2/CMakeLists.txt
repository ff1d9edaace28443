# QScintilla comes only with files for qmake.
cmake_minimum_required(VERSION 3.25)
project(QScintilla CXX)
find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)

# Karakuri colours text itself, so the hundred lexers, which are most of the code, are left out.
file(READ scintilla/src/Catalogue.cpp catalogue)
string(REGEX REPLACE "LINK_LEXER\\(lm[A-Za-z0-9_]+\\);" "" catalogue "${catalogue}")
file(CONFIGURE OUTPUT NoLexers.cpp CONTENT "${catalogue}" @ONLY)
file(GLOB sources src/*.cpp src/*.h src/Qsci/*.h scintilla/src/*.cpp scintilla/lexlib/*.cpp)
list(FILTER sources EXCLUDE REGEX "/qscilexer[a-z]|/Catalogue")

add_library(qscintilla2_qt6 SHARED ${sources} NoLexers.cpp)
set_target_properties(qscintilla2_qt6 PROPERTIES AUTOMOC ON)
target_compile_definitions(qscintilla2_qt6 PRIVATE
    QSCINTILLA_MAKE_DLL SCINTILLA_QT SCI_LEXER INCLUDE_DEPRECATED_FEATURES)
target_include_directories(qscintilla2_qt6 PRIVATE
    src scintilla/include scintilla/lexlib scintilla/src)
target_link_libraries(qscintilla2_qt6 PRIVATE Qt6::Widgets Qt6::PrintSupport)
target_precompile_headers(qscintilla2_qt6 PRIVATE <QWidget>)

install(TARGETS qscintilla2_qt6)
install(DIRECTORY src/Qsci TYPE INCLUDE)
