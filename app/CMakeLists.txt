foreach(folder common files export documents panels languages desk cli window)
    add_subdirectory(${folder})
endforeach()
