karakuri_add_library(karakuri_languages HEADLESS
    SOURCES bundled_text.cpp languages.cpp program_file.cpp zipped_rules.cpp
    LINKS karakuri_files)
add_subdirectory(registry)

foreach(language ${KARAKURI_LANGUAGES})
    add_subdirectory(${language})
    target_link_libraries(karakuri_languages PRIVATE karakuri_${language})
    target_link_libraries(karakuri_modules PRIVATE karakuri_${language}_module)
endforeach()

list(TRANSFORM KARAKURI_LANGUAGES REPLACE ".+" "\\0/pictures" OUTPUT_VARIABLE folders)
list(TRANSFORM KARAKURI_LANGUAGES REPLACE ".+" "karakuri_\\0_drawing" OUTPUT_VARIABLE drawings)
karakuri_add_library(karakuri_cameras HEADLESS
    FOLDERS cameras ${folders}
    LINKS karakuri_pictures karakuri_zrf karakuri_zrf_review ${drawings})
target_link_libraries(karakuri_pb_module PUBLIC karakuri_cameras)
target_link_libraries(karakuri_zrf_module PUBLIC karakuri_cameras karakuri_export_dialog)
