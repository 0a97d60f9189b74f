# Finds OSMesa in the two usual ways, with no word of ferrogl.
cmake_minimum_required(VERSION 3.10)
project(consumer C)

find_path(OSMESA_INCLUDE_DIR GL/osmesa.h)
find_library(OSMESA_LIBRARY OSMesa)
add_executable(by_search consumer.c)
target_include_directories(by_search PRIVATE ${OSMESA_INCLUDE_DIR})
target_link_libraries(by_search ${OSMESA_LIBRARY})

find_package(PkgConfig REQUIRED)
pkg_check_modules(OSMESA_PC REQUIRED IMPORTED_TARGET osmesa gl)
add_executable(by_pkg_config consumer.c)
target_link_libraries(by_pkg_config PkgConfig::OSMESA_PC)
