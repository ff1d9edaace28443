foreach(folder common files export documents languages cli window)
    add_subdirectory(${folder})
endforeach()
