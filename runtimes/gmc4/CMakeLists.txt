karakuri_add_library(karakuri_gmc4 PLAIN FOLDERS . syntax machine formats LINKS karakuri_core)

# For formats/ alone. Assembling and running a program need no library.
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
target_link_libraries(karakuri_gmc4 PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
