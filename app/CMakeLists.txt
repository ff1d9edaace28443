foreach(folder common files export widgets documents export/dialog panels languages cli window)
    add_subdirectory(${folder})
endforeach()
