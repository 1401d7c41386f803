# The programs' libraries and resources on Windows, and the zip that holds them. See docs/windows.md.
include(cmake/windows/Libraries.cmake)
target_link_libraries(tictactoe_platform_window PUBLIC SDL2_mixer)
set_target_properties(tictactoe PROPERTIES WIN32_EXECUTABLE ON)  # It opens no console.

# Nothing here is hot. GCC 12 raises a false alarm at this level.
target_compile_options(tictactoe_app PRIVATE -O1 -Wno-maybe-uninitialized)
set_target_properties(tictactoe_platform tictactoe_platform_window PROPERTIES UNITY_BUILD OFF)  # windows.h has many macros.

# add_resources(PROGRAM DESCRIPTION) gives it the icon, the manifest and a version.
enable_language(RC)
function(add_resources program description)
  set(script ${PROJECT_BINARY_DIR}/generated/${program}.rc)
  configure_file(cmake/windows/program.rc.in ${script} @ONLY)
  set_property(SOURCE ${script} PROPERTY OBJECT_DEPENDS
               ${PROJECT_SOURCE_DIR}/assets/icon/tictactoe.ico ${PROJECT_SOURCE_DIR}/cmake/windows/program.manifest)
  target_sources(${program} PRIVATE ${script})
endfunction()
add_resources(tictactoe "Tic-tac-toe")
add_resources(tictactoe-cli "Tic-tac-toe in a terminal")
add_resources(pbrain-tictactoe "Tic-tac-toe's engine for Gomocup")

write_licences(${LIBRARY_SOURCES}/libsdl2-mixer/LICENSE.txt ${LIBRARY_SOURCES}/sqlite3/LICENSE.md
               /usr/share/doc/mingw-w64-common/copyright)
set(programs tictactoe tictactoe-cli pbrain-tictactoe)
list(TRANSFORM programs APPEND .exe OUTPUT_VARIABLE files)
add_custom_command(
  OUTPUT tictactoe-windows.zip
  COMMAND ${CMAKE_COMMAND} -E tar cf tictactoe-windows.zip --format=zip ${files} licences.txt
  DEPENDS ${programs} ${PROJECT_BINARY_DIR}/licences.txt
  VERBATIM)
add_custom_target(zip ALL DEPENDS tictactoe-windows.zip)

add_test(NAME windows/zip COMMAND ${PROJECT_SOURCE_DIR}/tests/windows/zip.sh ${PROJECT_BINARY_DIR}/tictactoe-windows.zip)
set_tests_properties(windows/zip PROPERTIES TIMEOUT 300)
