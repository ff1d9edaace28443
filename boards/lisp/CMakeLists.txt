karakuri_add_library(karakuri_lisp_board WIDGETS
    SOURCES input_line.cpp paper.cpp teletype.cpp transcript.cpp
    LINKS karakuri_board karakuri_lisp)
