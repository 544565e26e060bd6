# Each LAYER/NameTest.cpp is one test program, linked with the layer that it tests and with LAYER/support/*.cpp.
function(add_layer_tests layer)
    if(NOT TARGET jvmscope_${layer})
        return()
    endif()
    set(libraries jvmscope_${layer} Qt6::Test ${ARGN})
    file(GLOB support CONFIGURE_DEPENDS ${layer}/support/*.cpp)
    if(support)
        add_library(${layer}_support STATIC ${support})
        target_link_libraries(${layer}_support PUBLIC ${libraries})
        set(libraries ${layer}_support)
    endif()
    file(GLOB tests CONFIGURE_DEPENDS ${layer}/*Test.cpp)
    foreach(source IN LISTS tests)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PRIVATE ${libraries})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en" LABELS ${layer})
    endforeach()
endfunction()

# Optimizing the tests' own code would only lengthen the build.
add_compile_options(-O0)
# In a batch, GCC takes a source for a header and warns of its anonymous namespace.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
add_compile_definitions(PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

include(sanitizers/Sanitizers.cmake)

foreach(layer base classfile memory linker interpreter natives machine model)
    add_layer_tests(${layer})
endforeach()

foreach(layer diagrams views app)
    add_layer_tests(${layer} model_support)
endforeach()

add_executable(benchmark benchmarks/Benchmark.cpp)
target_link_libraries(benchmark PRIVATE jvmscope_machine jvmscope_app Qt6::Core)

add_executable(command_benchmark benchmarks/CommandBenchmark.cpp)
target_link_libraries(command_benchmark PRIVATE app_support)

if(TARGET views_support)
    add_executable(window_benchmark benchmarks/WindowBenchmark.cpp)
    target_link_libraries(window_benchmark PRIVATE views_support)
    add_executable(loading_benchmark benchmarks/LoadingBenchmark.cpp)
    target_link_libraries(loading_benchmark PRIVATE views_support)
    add_executable(heap_map_benchmark benchmarks/HeapMapBenchmark.cpp)
    target_link_libraries(heap_map_benchmark PRIVATE views_support)
endif()

add_subdirectory(fuzz)
