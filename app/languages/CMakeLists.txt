karakuri_add_library(karakuri_languages HEADLESS
    SOURCES languages.cpp source_reader.cpp
    LINKS karakuri_files)
karakuri_add_library(karakuri_modules WIDGETS SOURCES modules.cpp LINKS karakuri_documents)

foreach(language ${KARAKURI_LANGUAGES})
    add_subdirectory(${language})
    if(TARGET karakuri_${language} AND EXISTS ${PROJECT_SOURCE_DIR}/runtimes/${language}/${language}_language.h)
        target_link_libraries(karakuri_languages PRIVATE karakuri_${language})
        target_compile_definitions(karakuri_languages PRIVATE HAS_${language})
    endif()
    if(TARGET karakuri_${language}_module)
        target_link_libraries(karakuri_modules PRIVATE karakuri_${language}_module)
        target_compile_definitions(karakuri_modules PRIVATE HAS_${language})
    endif()
endforeach()
