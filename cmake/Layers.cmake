# add_part(NAME FOLDERS FOLDER... [EXCEPT REGEX] USES DEPENDENCY...) makes the library tictactoe_NAME from the
# sources under those folders of src.
function(add_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part "" EXCEPT "FOLDERS;USES")
  list(TRANSFORM part_FOLDERS REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${part_FOLDERS})
  if(part_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${part_EXCEPT})
  endif()
  if(NOT sources)
    add_library(tictactoe_${name} INTERFACE)
    return()
  endif()
  add_library(tictactoe_${name} STATIC ${sources})
  target_include_directories(tictactoe_${name}
    PUBLIC ${PROJECT_SOURCE_DIR}/include
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(tictactoe_${name} PUBLIC ${part_USES})
endfunction()

# add_layer(NAME DEPENDENCY...) makes the library tictactoe_NAME from everything under src/NAME.
# Its public headers are in include/tictactoe/NAME; headers beside the sources are its own.
function(add_layer name)
  add_part(${name} FOLDERS ${name} USES ${ARGN})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS src/${name}/* include/tictactoe/${name}/*)
  set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
  add_custom_command(
    OUTPUT ${name}.checked
    COMMAND ${CMAKE_COMMAND} -Droot=${PROJECT_SOURCE_DIR} -Dlayer=${name} -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    DEPENDS ${files} ${check}
    COMMENT "Checking the includes of ${name}"
    VERBATIM)
  target_sources(tictactoe_${name} PRIVATE ${PROJECT_BINARY_DIR}/${name}.checked)
endfunction()

# add_seams(NAME LAYER ...) is add_part for the platform code that defines what LAYER only declares.
# Whatever links the layer gets it too.
function(add_seams name layer)
  add_part(${name} ${ARGN} tictactoe_${layer})
  target_link_libraries(tictactoe_${layer} INTERFACE tictactoe_${name})
  set_property(TARGET tictactoe_${layer} PROPERTY LINK_INTERFACE_MULTIPLICITY 3)
endfunction()

# add_program(NAME MAIN LAYER) makes an installed program from src/main/MAIN.cpp.
function(add_program name main layer)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/src/main/${main}.cpp)
  target_link_libraries(${name} PRIVATE tictactoe_${layer})
  install(TARGETS ${name})
endfunction()
