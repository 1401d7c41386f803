# cmake -Droot=PROJECT -Dlayer=NAME -P CheckIncludes.cmake fails on each include that points up from that layer,
# or across to its neighbour.
cmake_minimum_required(VERSION 3.25)
set(below_core "")
set(below_ai core)
set(below_app core ai)
set(below_text core ai app)
set(below_gui core ai app)

set(barred core ai app text gui platform tune main)
list(REMOVE_ITEM barred ${layer} ${below_${layer}})
list(JOIN barred | barred)

file(GLOB_RECURSE files RELATIVE ${root} ${root}/src/${layer}/* ${root}/include/tictactoe/${layer}/*)
foreach(file IN LISTS files)
  file(STRINGS ${root}/${file} includes ENCODING UTF-8
       REGEX "^[ \t]*#[ \t]*include[ \t]*[\"<](\\.\\.?/|src/|include/|tictactoe/)*(${barred})/")
  foreach(include IN LISTS includes)
    message(SEND_ERROR " ${file}: ${include} points up from ${layer}")
  endforeach()
endforeach()
