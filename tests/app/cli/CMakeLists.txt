if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/zrf/CMakeLists.txt)
    add_subdirectory(zrf)
endif()
