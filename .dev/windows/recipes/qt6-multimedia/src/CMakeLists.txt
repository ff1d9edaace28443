# Sound needs only the library itself. Its shaders are for video, and would need Qt Shader Tools.
function(qt_internal_add_shaders)
endfunction()

add_subdirectory(multimedia)
target_sources(Multimedia PRIVATE no_shaders.cpp)
# The search for Shader Tools has left Qt itself noted as missing.
find_package(Qt6 COMPONENTS Core)
