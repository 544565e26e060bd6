# Each new compiler and Qt brings new warnings, which must not stop a user's build. These are the ones that CI uses.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13 AND Qt6_VERSION VERSION_LESS 6.5)
    set(strictness -Werror)
endif()
add_compile_options(-Wall -Wextra -Wconversion ${strictness} -Wno-missing-field-initializers)

# A layer is a folder. It links only the layers below it, so a Qt include in the machine fails to compile.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(jvmscope_${name} STATIC ${sources})
    set_target_properties(jvmscope_${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(jvmscope_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(jvmscope_${name} PUBLIC ${ARGN})
endfunction()

add_layer(base fmt::fmt tl::expected)
add_layer(classfile jvmscope_base PkgConfig::libzip ZLIB::ZLIB)
add_layer(memory jvmscope_base)
add_layer(linker jvmscope_classfile jvmscope_memory)
add_layer(interpreter jvmscope_linker)
add_layer(natives jvmscope_interpreter)
add_layer(machine jvmscope_natives)

# Java rounds after each operation; where the processor can fuse two, GCC would.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    target_compile_options(jvmscope_interpreter PUBLIC -ffp-contract=off)
endif()

# Each handler ends in a call of the next, which must become a jump in every kind of build. Two slots
# that are stored as one vector reach the next op later than two that are stored apart.
set(handler_options -O2 -fno-tree-slp-vectorize -fno-stack-protector -fno-sanitize=all)
# Of the sanitizers, only Clang's for undefined behaviour leaves it a jump.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=[a-z,]*undefined")
    list(APPEND handler_options -fsanitize=undefined)
endif()
set_source_files_properties(interpreter/code/HandlerTable.cpp interpreter/code/Pairs.cpp interpreter/code/Quickening.cpp
    interpreter/code/Translator.cpp interpreter/code/Emitter.cpp interpreter/Breakpoints.cpp interpreter/Traps.cpp
    interpreter/handlers/SelectedCalls.cpp
    PROPERTIES COMPILE_OPTIONS "${handler_options}" SKIP_UNITY_BUILD_INCLUSION ON)

include(QtLayers.cmake)
