# The tuner of the line engine (docs/engine.md) and of Ultimate (docs/solver.md). It is built only on request, and never installed.
file(GLOB_RECURSE tuner_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/tune/*.cpp)
add_executable(tictactoe-tune EXCLUDE_FROM_ALL ${tuner_sources})
target_include_directories(tictactoe-tune PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tictactoe-tune PRIVATE tictactoe_ai)
