# What `cmake --install` and the Debian package hold. Shaders are compiled into the program.
include(GNUInstallDirs)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/portalscope)

install(TARGETS portalscope)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${doc_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_folder} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_folder})
if(UNIX)
    set(manual_page ${CMAKE_CURRENT_BINARY_DIR}/portalscope.1.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS desktop/portalscope.1)
    file(ARCHIVE_CREATE OUTPUT ${manual_page} PATHS ${CMAKE_CURRENT_SOURCE_DIR}/desktop/portalscope.1 FORMAT raw
        COMPRESSION GZip)
    install(FILES ${manual_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(UNIX AND NOT APPLE)
    install(FILES desktop/portalscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES desktop/portalscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES desktop/portalscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME portalscope)
set(CPACK_PACKAGE_CONTACT "Portalscope maintainers")
set(CPACK_PACKAGE_DESCRIPTION "A Qt window runs the whole client beside panels that show landblocks, teleports and
cell visibility. It plays on ACEmulator servers, replays packet captures and audits
dungeons. Without the game's files it runs on a generated demo world.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnome-keyring | kwalletmanager")
include(CPack)
