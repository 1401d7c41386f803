if(WIN32)
  include(windows/Catch.cmake)
else()
  find_package(Catch2 REQUIRED)
  include(Catch)
endif()
add_compile_options(-O1)  # Optimising the tests themselves any further takes longer than it saves.

add_library(test_main STATIC support/main.cpp)
target_link_libraries(test_main PUBLIC Catch2::Catch2)
target_compile_options(test_main PRIVATE -fno-sanitize=all)  # It is only Catch2, which would take four times as long.
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_main PUBLIC CATCH_MAJOR=${Catch2_VERSION_MAJOR})

if(WIN32)
  set(other_system posix)
else()
  set(other_system windows)
endif()

# One program for each layer, from everything under tests/LAYER but the other system's folder.
foreach(layer core ai app text gui tune)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/tests/${layer}/${other_system}/")
  if(NOT sources)
    continue()
  endif()
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE tictactoe_${layer} test_main)
  catch_discover_tests(${layer}_tests TEST_PREFIX ${layer}/ PROPERTIES LABELS ${layer} TIMEOUT 900)
endforeach()
target_compile_definitions(app_tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/app/fixtures")

add_test(NAME build/includes_point_down
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh ${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR})

# The real program, in a real window.
add_test(NAME window/real_clicks
         COMMAND xvfb-run --auto-servernum --server-args "-screen 0 1280x800x24"
                 ${CMAKE_CURRENT_SOURCE_DIR}/real_window.sh ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:tictactoe>)
set_tests_properties(window/real_clicks PROPERTIES LABELS window TIMEOUT 120)

# The browser's C++ uses nothing of Emscripten's, so clang-tidy can check it like the rest. tests/web tests it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../src/platform/web/*.cpp)
add_library(web_sources OBJECT EXCLUDE_FROM_ALL ${sources} ../src/main/web.cpp)
target_include_directories(web_sources PRIVATE ../src)
target_link_libraries(web_sources PRIVATE tictactoe_gui)
