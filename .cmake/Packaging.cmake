# What `cmake --install` puts where, and the packages of it. The examples, translations and manual
# are compiled into the programs.
set(CPACK_PACKAGE_NAME karakuri)
set(CPACK_PACKAGE_VENDOR Karakuri)
set(CPACK_PACKAGE_CONTACT "The Karakuri project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "IDE for retro game programming")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(KARAKURI_PORTABLE)
    include(PortablePackage)
else()
    include(SystemPackage)
endif()

install(TARGETS karakuri karakuri-cli RUNTIME DESTINATION ${programs} BUNDLE DESTINATION .)
# Present once ./dev player has run, as it has for any package.
install(DIRECTORY build-player/player DESTINATION ${data} OPTIONAL)
install(DIRECTORY docs DESTINATION ${documents})
install(FILES README.md README.ja.md DESTINATION ${documents})
install(FILES LICENSE DESTINATION ${documents} RENAME ${licence})
if(KARAKURI_PORTABLE)
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND [[${PROJECT_SOURCE_DIR}/.dev/bundle]] ${CMAKE_SYSTEM_NAME} \"\${CMAKE_INSTALL_PREFIX}\")")
endif()

include(CPack)
