# embed(TARGET FUNCTION PATTERN... [MADE FILE...]) builds the matching files under assets/ into TARGET, and any that
# the build makes under its own assets/. The generated function lists them;
# include/tictactoe/core/embedded.hpp declares it.
function(embed target function)
  cmake_parse_arguments(PARSE_ARGV 2 embed "" "" MADE)
  list(TRANSFORM embed_UNPARSED_ARGUMENTS PREPEND ${PROJECT_SOURCE_DIR}/assets/ OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS ${patterns})
  list(APPEND files ${embed_MADE})
  set(output ${PROJECT_BINARY_DIR}/generated/${function}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -Dfunction=${function} "-Dfiles=${files}" -Doutput=${output}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  foreach(file IN LISTS files)
    string(REGEX REPLACE ".*/assets/([^/]+/)?(.*)\\.[^.]+$" "\\2" name ${file})
    file(SIZE ${file} size)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${hex})
    string(APPEND entries "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
  endforeach()
  file(WRITE ${output}
    "#include \"tictactoe/core/embedded.hpp\"\n\n"
    "std::span<const tictactoe::EmbeddedFile> tictactoe::${function}() {\n"
    "  static constexpr EmbeddedFile files[] = {\n${entries}  };\n  return files;\n}\n")
endif()
