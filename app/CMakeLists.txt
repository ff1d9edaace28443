foreach(folder common files export widgets documents panels languages desk cli window)
    add_subdirectory(${folder})
endforeach()
