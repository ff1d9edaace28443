karakuri_add_library(karakuri_desk WIDGETS
    LINKS karakuri_documents karakuri_export karakuri_languages Qt6::PrintSupport)

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
add_library(karakuri_manual STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(karakuri_manual PUBLIC Qt6::Core)
qt_add_resources(karakuri_manual manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
target_link_libraries(karakuri_desk PUBLIC karakuri_manual)
