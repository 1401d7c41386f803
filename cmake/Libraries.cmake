# The libraries of a cross build. SDL and FreeType are compiled from Debian's source packages, unpacked in
# LIBRARY_SOURCES. SDL has a ready-made configuration for each platform, which saves the minutes that its CMake takes.
enable_language(C)

# host_headers(TARGET FOLDER) lends one of the host's header-only libraries, and none of its other headers.
function(host_headers target folder)
  find_file(${folder}_headers ${folder} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH REQUIRED)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/host)
  file(CREATE_LINK ${${folder}_headers} ${PROJECT_BINARY_DIR}/host/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/host)
endfunction()

# source_library(TARGET PACKAGE INCLUDE_FOLDER PATTERN...) compiles the files that match in a source package.
function(source_library target package headers)
  list(TRANSFORM ARGN PREPEND ${LIBRARY_SOURCES}/${package}/)
  file(GLOB sources ${ARGN})
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${target} SYSTEM PUBLIC ${LIBRARY_SOURCES}/${package}/${headers})
  target_compile_options(${target} PRIVATE -w)
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
endfunction()

host_headers(fmt::fmt fmt)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
host_headers(CLI11::CLI11 CLI)
host_headers(nlohmann_json::nlohmann_json nlohmann)

# FreeType reads only what the built-in fonts are: CFF outlines in OpenType files.
source_library(freetype freetype include
  src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c src/base/ftinit.c src/base/ftstroke.c
  src/base/ftsystem.c src/cff/cff.c src/psaux/psaux.c src/pshinter/pshinter.c src/psnames/psnames.c
  src/sfnt/sfnt.c src/smooth/smooth.c)
file(CONFIGURE OUTPUT freetype/modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
file(READ ${LIBRARY_SOURCES}/freetype/include/freetype/config/ftoption.h options)
string(REGEX REPLACE
  "\n#define [FT]T_CONFIG_OPTION_(USE_|MAC_|GUESSING|INCREMENTAL|SVG|ENVIRONMENT|EMBEDDED|COLOR|GX_VAR|BDF|ADOBE)[A-Z_]*"
  "" options "${options}")
file(GENERATE OUTPUT freetype/options.h CONTENT "${options}")
target_include_directories(freetype SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/freetype)
target_compile_definitions(freetype
  PUBLIC FT_CONFIG_OPTIONS_H=<options.h>
  PRIVATE FT_CONFIG_MODULES_H=<modules.h> FT2_BUILD_LIBRARY)

if(EMSCRIPTEN)
  # The page supplies SDL's events, shows its surfaces and plays the sounds, so it needs no driver and no mixer.
  source_library(SDL2 libsdl2 include
    src/SDL_error.c src/SDL_list.c src/SDL_log.c src/atomic/*.c src/cpuinfo/*.c src/events/SDL_keyboard.c
    src/file/SDL_rwops.c src/stdlib/*.c src/thread/SDL_thread.c src/thread/generic/*.c src/video/SDL_RLEaccel.c
    src/video/SDL_blit*.c src/video/SDL_fillrect.c src/video/SDL_pixels.c src/video/SDL_rect.c src/video/SDL_surface.c)
  # SDL's own conversion of text is enough. The C library's would bring 125 kB of tables for Asian encodings.
  file(CONFIGURE OUTPUT no_iconv.h CONTENT "#include \"${LIBRARY_SOURCES}/libsdl2/src/SDL_internal.h\"\n#undef HAVE_ICONV\n")
  set_property(SOURCE ${LIBRARY_SOURCES}/libsdl2/src/stdlib/SDL_iconv.c
               PROPERTY COMPILE_OPTIONS -include ${PROJECT_BINARY_DIR}/no_iconv.h)
endif()

source_library(SDL2_ttf libsdl2-ttf . SDL_ttf.c)
target_link_libraries(SDL2_ttf PUBLIC SDL2 PRIVATE freetype)
set(sdl SDL2_ttf)

# write_licences(FILE...) gathers in licences.txt those of the game, its fonts, the libraries above and the files given.
function(write_licences)
  file(GLOB files LICENSE assets/fonts/OFL.txt ${ARGN}
    ${LIBRARY_SOURCES}/libsdl2/LICENSE.txt ${LIBRARY_SOURCES}/libsdl2-ttf/LICENSE.txt ${LIBRARY_SOURCES}/freetype/docs/FTL.TXT
    /usr/share/doc/libfmt-dev/copyright /usr/share/doc/libcli11-dev/copyright /usr/share/doc/nlohmann-json3-dev/copyright)
  set(text "This game is based in part on the work of the FreeType Team.\n")
  foreach(file IN LISTS files)
    file(READ ${file} licence)
    set(title ${file})
    foreach(root ${LIBRARY_SOURCES} ${PROJECT_SOURCE_DIR} /usr/share/doc)
      string(REPLACE ${root}/ "" title ${title})
    endforeach()
    string(APPEND text "\n---------- ${title} ----------\n\n${licence}")
  endforeach()
  file(WRITE ${PROJECT_BINARY_DIR}/licences.txt "${text}")
endfunction()
