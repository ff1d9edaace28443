foreach(language ${KARAKURI_LANGUAGES})
    add_subdirectory(${language})
endforeach()
