# What Windows needs from Debian's source packages besides the libraries of cmake/Libraries.cmake.
find_package(Threads REQUIRED)

source_library(SDL2 libsdl2 include
  src/*.c src/atomic/*.c src/audio/*.c src/audio/directsound/*.c src/audio/disk/*.c src/audio/dummy/*.c
  src/audio/winmm/*.c src/core/windows/SDL_immdevice.c src/core/windows/SDL_windows.c src/cpuinfo/*.c src/events/*.c src/file/*.c
  src/loadso/windows/*.c src/render/*.c src/render/software/*.c src/stdlib/*.c src/thread/*.c
  src/thread/generic/SDL_syscond.c src/thread/windows/*.c src/timer/*.c src/timer/windows/*.c src/video/*.c
  src/video/dummy/*.c src/video/windows/*.c)
target_compile_definitions(SDL2 INTERFACE SDL_MAIN_HANDLED)
target_compile_options(SDL2 PRIVATE -include ${CMAKE_CURRENT_LIST_DIR}/sdl_config.h)
target_link_libraries(SDL2 PRIVATE imm32 version winmm)

source_library(SDL2_mixer libsdl2-mixer include src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_wav.c)
target_compile_definitions(SDL2_mixer PRIVATE MUSIC_WAV)
target_include_directories(SDL2_mixer PRIVATE ${LIBRARY_SOURCES}/libsdl2-mixer/src ${LIBRARY_SOURCES}/libsdl2-mixer/src/codecs)
target_link_libraries(SDL2_mixer PUBLIC SDL2)

# SQLite's own makefile joins its sources into one file.
set(sqlite ${PROJECT_BINARY_DIR}/sqlite)
file(MAKE_DIRECTORY ${sqlite})
add_custom_command(
  OUTPUT ${sqlite}/sqlite3.c ${sqlite}/sqlite3.h
  COMMAND make -f ${LIBRARY_SOURCES}/sqlite3/Makefile.linux-gcc TOP=${LIBRARY_SOURCES}/sqlite3 BCC=cc sqlite3.c >make.log
  WORKING_DIRECTORY ${sqlite})
add_library(sqlite STATIC EXCLUDE_FROM_ALL ${sqlite}/sqlite3.c)
target_include_directories(sqlite SYSTEM PUBLIC ${sqlite})
target_compile_definitions(sqlite PRIVATE SQLITE_OMIT_DEPRECATED SQLITE_OMIT_JSON SQLITE_OMIT_LOAD_EXTENSION)
target_compile_options(sqlite PRIVATE -w -O1)
add_library(SQLite::SQLite3 ALIAS sqlite)
