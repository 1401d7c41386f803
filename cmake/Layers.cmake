# add_layer(NAME DEPENDENCY...) makes the library tictactoe_NAME from everything under src/NAME.
# Its public headers are in include/tictactoe/NAME; headers beside the sources are its own.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  add_library(tictactoe_${name} STATIC ${sources})
  target_include_directories(tictactoe_${name}
    PUBLIC ${PROJECT_SOURCE_DIR}/include
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(tictactoe_${name} PUBLIC ${ARGN})
endfunction()

# add_program(NAME MAIN LAYER) makes an installed program from src/main/MAIN.cpp.
function(add_program name main layer)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/src/main/${main}.cpp)
  target_link_libraries(${name} PRIVATE tictactoe_${layer})
  install(TARGETS ${name})
endfunction()
