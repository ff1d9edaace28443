foreach(folder common ${KARAKURI_LANGUAGES})
    add_subdirectory(${folder})
endforeach()
