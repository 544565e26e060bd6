add_compile_options(-Wall -Wextra -Wconversion -Werror -Wno-missing-field-initializers)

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

if(TARGET jvmscope_machine)
    include(QtLayers.cmake)
endif()
