# The three programs for Linux and Windows, with their tests and packages.
embed(tictactoe_gui media_files fonts/*.otf sounds/*.wav icon/icon.bmp)
add_layer(text tictactoe_app)

if(WIN32)
  set(system platform/windows)
else()
  set(system platform/posix)
endif()
add_seams(platform app FOLDERS platform/desktop ${system} EXCEPT /window/ USES SQLite::SQLite3)
add_seams(platform_window gui FOLDERS platform/desktop/window ${system}/window USES)

add_program(tictactoe window gui)
add_program(tictactoe-cli cli text)
add_program(pbrain-tictactoe brain text)
target_link_options(pbrain-tictactoe PRIVATE LINKER:--as-needed)  # It stores nothing, so it runs without SQLite.

include(cmake/Tuner.cmake)
if(WIN32)
  include(cmake/Windows.cmake)
else()
  include(cmake/Linux.cmake)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
