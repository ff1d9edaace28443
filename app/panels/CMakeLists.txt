karakuri_add_library(karakuri_panels WIDGETS
    SOURCES
        breakpoint_dialog.cpp
        breakpoints_panel.cpp
        deferred_panel.cpp
        output_panel.cpp
        problems_panel.cpp
        profile_panel.cpp
        session_panel.cpp
        stack_panel.cpp
        survey_dialog.cpp
        timeline.cpp
        trace_panel.cpp
        variables_panel.cpp
        verify_dialog.cpp
        watches_panel.cpp
    LINKS karakuri_documents)
