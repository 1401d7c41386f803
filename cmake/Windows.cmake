# The programs' libraries and resources on Windows, and the zip that holds them. See docs/windows.md.
include(cmake/windows/Libraries.cmake)
target_link_libraries(tictactoe_platform_window PUBLIC SDL2_mixer)
