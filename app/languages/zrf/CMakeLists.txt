karakuri_add_library(karakuri_zrf_outside HEADLESS
    FOLDERS outside
    LINKS karakuri_common karakuri_zrf_formats karakuri_zrf_lab)
karakuri_add_library(karakuri_zrf_training HEADLESS
    FOLDERS training
    LINKS karakuri_common karakuri_files karakuri_zrf_lab karakuri_zrf_lines)
karakuri_add_library(karakuri_zrf_controller HEADLESS
    FOLDERS controller
    LINKS karakuri_common karakuri_zrf_lines karakuri_zrf_outside karakuri_zrf_training)
karakuri_add_library(karakuri_zrf_rulebook HEADLESS
    FOLDERS rulebook
    LINKS karakuri_files karakuri_zrf karakuri_zrf_drawing karakuri_zrf_kit)
target_link_libraries(karakuri_languages PRIVATE karakuri_zrf_rulebook)
karakuri_add_library(karakuri_zrf_panels WIDGETS
    FOLDERS panels
    LINKS karakuri_documents karakuri_zrf_board karakuri_zrf_controller karakuri_zrf_review)
karakuri_add_library(karakuri_zrf_review_bar WIDGETS FOLDERS review LINKS karakuri_zrf_panels)
karakuri_add_library(karakuri_zrf_play WIDGETS
    FOLDERS play
    LINKS karakuri_documents karakuri_sound_player karakuri_zrf_board karakuri_zrf_controller)
karakuri_add_library(karakuri_zrf_lab_formats HEADLESS
    FOLDERS lab/formats
    LINKS karakuri_export karakuri_zrf_board karakuri_zrf_questions)
karakuri_add_library(karakuri_zrf_lab_window WIDGETS
    FOLDERS lab
    LINKS karakuri_documents karakuri_zrf_lab_formats karakuri_zrf_training)
karakuri_add_library(karakuri_zrf_parameters WIDGETS
    FOLDERS parameters
    LINKS karakuri_documents karakuri_zrf_controller karakuri_zrf_questions)
karakuri_add_library(karakuri_zrf_kit_dialogs WIDGETS
    FOLDERS kit
    LINKS karakuri_documents karakuri_languages karakuri_zrf karakuri_zrf_board karakuri_zrf_kit)
karakuri_add_library(karakuri_zrf_module WIDGETS
    LINKS karakuri_zrf_kit_dialogs karakuri_zrf_lab_window karakuri_zrf_parameters
          karakuri_zrf_play karakuri_zrf_review_bar karakuri_zrf_rulebook)
