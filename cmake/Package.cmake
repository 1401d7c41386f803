# What is installed besides the programs, and the Debian package that `cpack -G DEB` makes of it all.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(maintainer "The tictactoe developers <maintainers@tictactoe.example>")

install(DIRECTORY assets/desktop/ DESTINATION ${data}/applications FILES_MATCHING PATTERN *.desktop)
install(DIRECTORY assets/desktop/ DESTINATION ${data}/metainfo FILES_MATCHING PATTERN *.metainfo.xml)
install(FILES assets/desktop/tictactoe.xml DESTINATION ${data}/mime/packages)
install(FILES assets/icon/tictactoe.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES assets/icon/tictactoe.png DESTINATION ${data}/icons/hicolor/128x128/apps)

file(READ LICENSE own_licence)
file(READ assets/fonts/OFL.txt font_licence)
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${own_licence}\nThe built-in fonts:\n\n${font_licence}")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

# install_compressed(FILE NAME DESTINATION) installs FILE as NAME.gz, as Debian's policy asks.
function(install_compressed file name destination)
  set(output ${PROJECT_BINARY_DIR}/${name}.gz)
  execute_process(COMMAND gzip -9n INPUT_FILE ${file} OUTPUT_FILE ${output} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${output} DESTINATION ${destination})
endfunction()

set(manual ${PROJECT_SOURCE_DIR}/docs/tictactoe.6)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
foreach(program tictactoe tictactoe-cli pbrain-tictactoe)
  install_compressed(${manual} ${program}.6 ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${PROJECT_BINARY_DIR}/changelog
  "tictactoe (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * Version ${PROJECT_VERSION}.\n\n -- ${maintainer}  ${today}\n")
install_compressed(${PROJECT_BINARY_DIR}/changelog changelog ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION "Plays in a window or a terminal, on boards from 3x3 to 20x20, against a
friend or five levels of computer. The coach gives hints and says why a
game was lost. Includes a five-in-a-row engine for the Gomocup protocol.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)  # The games section asks for /usr/games, which root and services lack in PATH.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
