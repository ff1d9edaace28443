karakuri_add_library(karakuri_zrf_play PLAIN
    SOURCES
        aims.cpp
        alpha_beta.cpp
        appraisal.cpp
        carry_over.cpp
        computer_player.cpp
        deepening.cpp
        evaluator.cpp
        figures.cpp
        lab_report.cpp
        match.cpp
        mobility.cpp
        move_order.cpp
        pooling.cpp
        puzzle_solving.cpp
        rehearsal.cpp
        scorer.cpp
        search.cpp
        situation.cpp
        statistics.cpp
        tree_sampling.cpp
        worths.cpp
    LINKS karakuri_zrf)
