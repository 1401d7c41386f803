/* Precedes each of SDL's sources. It cuts SDL's configuration for Windows down to a window, its pixels and sound. */
#define WIN32_LEAN_AND_MEAN
#define HAVE_LIBC 1
#include "SDL_config_windows.h"

/* SDL is linked in, so nothing can replace it at run time. */
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0

#define SDL_HAPTIC_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_HAVE_YUV 0

#undef HAVE_DXGI_H
#undef HAVE_IMMINTRIN_H
#undef SDL_AUDIO_DRIVER_WASAPI /* It needs COM on the thread that opens the device. */
#undef SDL_JOYSTICK_DINPUT
#undef SDL_JOYSTICK_HIDAPI
#undef SDL_JOYSTICK_RAWINPUT
#undef SDL_JOYSTICK_XINPUT
#undef SDL_VIDEO_OPENGL
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_OPENGL_WGL
#undef SDL_VIDEO_RENDER_D3D
#undef SDL_VIDEO_RENDER_D3D11
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN
