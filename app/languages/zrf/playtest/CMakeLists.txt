karakuri_add_sources(karakuri_zrf_module
    computer_seats.cpp
    lab.cpp
    lab_charts.cpp
    lab_form.cpp
    lab_results.cpp
    lab_run.cpp
    live_rules.cpp
    opponent_panel.cpp
    rule_trial.cpp
    thinker.cpp)
target_link_libraries(karakuri_zrf_module PUBLIC karakuri_export karakuri_zrf_play Qt6::Charts)
