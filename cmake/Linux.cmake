# The window's libraries on Linux: sd-bus to ask the desktop for its file dialogs, and Xlib to read its scale.
pkg_check_modules(DESKTOP REQUIRED IMPORTED_TARGET libsystemd x11)
target_link_libraries(tictactoe_platform_window PUBLIC PkgConfig::DESKTOP)
include(cmake/Package.cmake)
