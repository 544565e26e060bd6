# Most of the time that a Qt source takes to compile goes to Qt's headers, so these layers are compiled in batches.
# They are not hot, and -O1 compiles in half the time.
set(JVMSCOPE_QT_OPTIMIZATION -O1 CACHE STRING "For the layers that use Qt; -O0 compiles four times as fast")
function(tune_for_qt target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${JVMSCOPE_QT_OPTIMIZATION}>)
endfunction()

function(add_qt_layer name)
    add_layer(${name} ${ARGN})
    tune_for_qt(jvmscope_${name})
endfunction()

# Bundles the files of a top-level folder, under the same path.
function(bundle target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files})
endfunction()

# A text without a translation shows in English. The target `update-LANGUAGE` collects new texts for Qt Linguist.
function(bundle_translation target language)
    set(source ${PROJECT_SOURCE_DIR}/src/model/translations/jvmscope_${language}.ts)
    set(tables ${PROJECT_SOURCE_DIR}/src/model/translations/tables_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/jvmscope_${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source} ${tables}
        COMMAND Qt6::lrelease -silent -nounfinished ${source} ${tables} -qm ${compiled})
    qt_add_resources(${target} ${language} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
    qt_add_resources(${target} reasons_${language} PREFIX /translations BASE model/translations
        FILES model/translations/reasons_${language}.ts)
    add_custom_target(update-${language} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMAND Qt6::lupdate -locations none -no-obsolete -I src src forms -ts ${source})
endfunction()

add_qt_layer(model jvmscope_machine Qt6::Core)
set_target_properties(jvmscope_model PROPERTIES AUTOMOC ON)
bundle(jvmscope_model examples)

file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS app/*.cpp app/*.h)
if(NOT JVMSCOPE_WINDOW)
    list(FILTER app_sources EXCLUDE REGEX "/app/gui/[^/]*$")
endif()
add_executable(jvmscope ${app_sources})
tune_for_qt(jvmscope)
set_target_properties(jvmscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(jvmscope PRIVATE JVMSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(jvmscope PRIVATE jvmscope_model)

# The tests of the app start the program itself.
add_library(jvmscope_app INTERFACE)
target_compile_definitions(jvmscope_app INTERFACE JVMSCOPE_BINARY="$<TARGET_FILE:jvmscope>")
add_dependencies(jvmscope_app jvmscope)

if(JVMSCOPE_WINDOW)
    add_qt_layer(diagrams jvmscope_model Qt6::Widgets Qt6::Charts)
    bundle_translation(jvmscope_diagrams zh_CN)
    add_qt_layer(views jvmscope_diagrams)
    set_target_properties(jvmscope_views PROPERTIES
        AUTOMOC ON AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/forms)
    bundle(jvmscope_views resources)
    target_compile_definitions(jvmscope PRIVATE JVMSCOPE_WINDOW)
    target_link_libraries(jvmscope PRIVATE jvmscope_views)
endif()
