# Debian 13's Qt SVG, built as a module of Debian 12's Qt.
cmake_minimum_required(VERSION 3.25)
set(QT_REPO_MODULE_VERSION 6.4.2)
project(QtSvg VERSION ${QT_REPO_MODULE_VERSION} LANGUAGES CXX C)

find_package(Qt6 ${PROJECT_VERSION} CONFIG REQUIRED COMPONENTS BuildInternals Core Gui)
qt_build_repo()
