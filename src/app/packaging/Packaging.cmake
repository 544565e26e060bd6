# `cmake --install`, and `cpack` for a Debian package.
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})

# A Qt from outside the system's folders must still be found after installing.
set_target_properties(jvmscope PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS jvmscope)
install(FILES ${here}/jvmscope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/jvmscope.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME jvmscope)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
# The manual's commands name files in examples/.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples DESTINATION ${CMAKE_INSTALL_DOCDIR})
if(JVMSCOPE_WINDOW)
    install(FILES ${here}/jvmscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${here}/jvmscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/jvmscope.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The jvmscope maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Explore the inside of a Java virtual machine")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Runs Java programs forward and backward, and draws their classes and memory.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or started at run time, and so is not found among the libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "openjdk-17-jdk-headless | openjdk-21-jdk-headless | openjdk-25-jdk-headless | java17-sdk-headless, qt6-qpa-plugins, fonts-inter, fonts-jetbrains-mono")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n")
include(CPack)
