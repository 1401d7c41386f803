# The tuner of the networks and the line search (docs/engine.md). It is built only on request, and never installed.
add_part(tune FOLDERS tune EXCEPT /main.cpp$ USES tictactoe_ai Threads::Threads)
add_executable(tictactoe-tune src/tune/main.cpp)
target_include_directories(tictactoe-tune PRIVATE src)
target_link_libraries(tictactoe-tune PRIVATE tictactoe_tune)
set_target_properties(tictactoe_tune tictactoe-tune PROPERTIES EXCLUDE_FROM_ALL ON)
