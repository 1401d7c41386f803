# Stands in for Catch2's package and its module in a cross build, from Debian's source package.
add_subdirectory(${LIBRARY_SOURCES}/catch2 catch2 EXCLUDE_FROM_ALL SYSTEM)
get_directory_property(Catch2_VERSION_MAJOR DIRECTORY ${LIBRARY_SOURCES}/catch2 DEFINITION Catch2_VERSION_MAJOR)

# Wine is slow to start, so each program runs all its cases as one test.
function(catch_discover_tests program)
  if(program STREQUAL tune_tests)  # The tuner is not built for Windows.
    set_target_properties(${program} PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 tests "" TEST_PREFIX PROPERTIES)
  add_test(NAME ${tests_TEST_PREFIX}all COMMAND ${program})
  set_tests_properties(${tests_TEST_PREFIX}all PROPERTIES ${tests_PROPERTIES})
endfunction()
