karakuri_add_library(karakuri_editors WIDGETS
    SOURCES
        assistant.cpp
        code_editor.cpp
        editor_colours.cpp
        find_bar.cpp
        highlighter.cpp
        markings.cpp
        typed_text.cpp
    LINKS karakuri_core QScintilla::QScintilla)
