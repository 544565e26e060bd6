cmake_minimum_required(VERSION 3.22)
project(jvmscope VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

option(JVMSCOPE_WINDOW "Build the window and the diagrams; without them only Qt Core is needed" ON)

set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)
if(JVMSCOPE_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts LinguistTools)
endif()

add_subdirectory(src)
include(src/app/packaging/Packaging.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
