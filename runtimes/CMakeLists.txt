foreach(folder core ${KARAKURI_LANGUAGES})
    add_subdirectory(${folder})
endforeach()
