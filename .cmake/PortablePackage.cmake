# One folder that runs from anywhere, to which .dev/bundle adds the libraries. For Linux it is packed
# as a tarball, and for Windows as a zip and an installer.
set(programs .)
set(data .)
set(documents .)
set(licence LICENSE.txt)

if(NOT WIN32)
    set(CPACK_GENERATOR TXZ)
    set(CPACK_SYSTEM_NAME linux-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_THREADS 0)
    return()
endif()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_SYSTEM_NAME win64)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Karakuri)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Karakuri)
set(CPACK_PACKAGE_EXECUTABLES karakuri Karakuri)
set(CPACK_NSIS_PACKAGE_NAME Karakuri)
set(CPACK_NSIS_DISPLAY_NAME Karakuri)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_INSTALLED_ICON_NAME karakuri.exe)
set(CPACK_NSIS_MUI_ICON ${PROJECT_BINARY_DIR}/karakuri.ico)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
# A 64-bit installer refuses a Windows on which the programs would not start.
set(CPACK_NSIS_DEFINES "Target amd64-unicode
    !include '${PROJECT_SOURCE_DIR}/resources/desktop/file_types.nsh'")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!insertmacro AddFileTypes")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro RemoveFileTypes")
