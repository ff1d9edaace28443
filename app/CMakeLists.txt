foreach(folder common files export documents languages desk cli window)
    add_subdirectory(${folder})
endforeach()
