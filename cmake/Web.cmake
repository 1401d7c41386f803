# The browser version: one WebAssembly program, and the static site around it in site/. See docs/ports.md.
add_seams(platform app FOLDERS platform/web EXCEPT /window/ USES)
add_seams(platform_window gui FOLDERS platform/web/window USES)

# As FLAC, which every browser plays, the sounds lose nothing and take a quarter of the download.
find_program(FLAC flac REQUIRED)
file(GLOB waves CONFIGURE_DEPENDS assets/sounds/*.wav)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/assets/sounds)
foreach(wave IN LISTS waves)
  cmake_path(GET wave STEM name)
  set(sound ${PROJECT_BINARY_DIR}/assets/sounds/${name}.flac)
  add_custom_command(OUTPUT ${sound} COMMAND ${FLAC} --silent --force --best --no-padding -o ${sound} ${wave} DEPENDS ${wave} VERBATIM)
  list(APPEND sounds ${sound})
endforeach()
embed(tictactoe_gui media_files fonts/*.otf MADE ${sounds})

# Everything is made small but the searches and the painting, which are made fast.
file(GLOB_RECURSE hot CONFIGURE_DEPENDS src/ai/lines/*.cpp src/ai/solver/*.cpp src/ai/*searcher.cpp
     src/ai/*solver.cpp src/ai/*evaluator.cpp src/core/position.cpp src/gui/paint/frame.cpp src/gui/paint/mask.cpp)
set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS "-O3;-Wno-pass-failed")
target_compile_options(tictactoe_ai PRIVATE -Os)

add_executable(tictactoe src/main/web.cpp src/text/bench.cpp)
target_include_directories(tictactoe PRIVATE src)
target_link_libraries(tictactoe PRIVATE tictactoe_gui)
set(door ${PROJECT_SOURCE_DIR}/assets/web/door.js)
set_property(TARGET tictactoe PROPERTY LINK_DEPENDS ${door})
# A browser compiles each function at its first call, so inlining large ones would slow the start.
target_link_options(tictactoe PRIVATE
  -Os -Wno-version-check --no-entry --js-library=${door} -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINCOMING_MODULE_JS_API=instantiateWasm,printErr
  -sEXPORTED_FUNCTIONS=_game_call,_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8)

write_licences(${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
file(GLOB page CONFIGURE_DEPENDS assets/web/* assets/lang/*/page.json)
add_custom_command(
  OUTPUT site/index.html
  COMMAND ${CMAKE_COMMAND} -Droot=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_LIST_DIR}/Site.cmake
  DEPENDS tictactoe ${page} ${CMAKE_CURRENT_LIST_DIR}/Site.cmake
  VERBATIM)
add_custom_target(page ALL DEPENDS site/index.html)
