# MinGW-w64, for 64-bit Windows. Its POSIX threads are the ones that have std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# GCC cannot align this stack for AVX2 (bug 54412), so no instruction may count on that.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move -DWIN32_LEAN_AND_MEAN")
# Each program stands alone, and has as much stack as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s -Wl,--stack,8388608")
