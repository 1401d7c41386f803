cmake_minimum_required(VERSION 3.25)
project(tictactoe VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Noughts and crosses with a coach, larger boards and variants")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(BUILD_TESTING "Build the tests, which need Catch2" ON)

# Either way, `sdl` names what the window links.
if(LIBRARY_SOURCES)
  include(cmake/Libraries.cmake)
else()
  find_package(Threads REQUIRED)
  find_package(fmt 9 REQUIRED)
  find_package(CLI11 2 REQUIRED)
  find_package(nlohmann_json 3.9 REQUIRED)
  find_package(SQLite3 REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_ttf>=2.0.18 SDL2_mixer)
  set(sdl PkgConfig::SDL)
  link_libraries(Threads::Threads)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
add_compile_options(-fno-math-errno -fno-trapping-math)  # Nothing reads either, and loops vectorise without.
add_compile_options(-ffp-contract=off)  # Fused arithmetic rounds differently, and would change the search.
if(CMAKE_UNITY_BUILD)  # GCC then takes every source for a header.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # False alarms inside the standard library: GCC bugs 105329 (joining strings) and 105562 (regex).
  add_compile_options(-Wno-restrict $<$<CONFIG:Debug>:-Wno-maybe-uninitialized>)
endif()
include(cmake/Embed.cmake)
include(cmake/Layers.cmake)

add_layer(core fmt::fmt)
add_layer(ai tictactoe_core)
add_layer(app tictactoe_ai CLI11::CLI11 nlohmann_json::nlohmann_json)
add_layer(gui tictactoe_app ${sdl})

# The presets compile sources several at a time, which is three times as fast. Two files of one target that use the
# same private name then clash: rename it, or list one of them here.
file(GLOB_RECURSE loners CONFIGURE_DEPENDS src/ai/variants/*.cpp src/ai/puzzles/*.cpp src/app/records/sgf_file.cpp
     src/platform/desktop/*.cpp src/platform/posix/*.cpp src/text/cli.cpp src/text/gomocup.cpp src/tune/*.cpp)
set_source_files_properties(${loners} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

embed(tictactoe_ai engine_files weights.bin)
embed(tictactoe_app catalogue_files lang/*/*.json)
set_source_files_properties(src/app/options.cpp PROPERTIES COMPILE_DEFINITIONS TICTACTOE_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  include(cmake/Web.cmake)
else()
  include(cmake/Desktop.cmake)
endif()
