#include "platform/desktop/window/desktop.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

#include "platform/windows/win32.hpp"

namespace tictactoe {
namespace {

/// Lets a dialog run on this thread while it lives.
struct Apartment {
  Apartment() {
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    // This gives the thread its queue, and takes any quit that came too late for the last dialog.
    for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != FALSE;) DispatchMessageW(&message);
  }
  Apartment(const Apartment&) = delete;
  Apartment& operator=(const Apartment&) = delete;
  ~Apartment() { CoUninitialize(); }
};

}  // namespace

/// The manifest makes the window's units real pixels.
float desktop_scale(SDL_Window* window) {
  float dpi = USER_DEFAULT_SCREEN_DPI;
  SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window), nullptr, &dpi, nullptr);
  return dpi / USER_DEFAULT_SCREEN_DPI;
}

std::uintptr_t native_handle(SDL_Window* window) {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  SDL_GetWindowWMInfo(window, &info);
  return reinterpret_cast<std::uintptr_t>(info.info.win.window);
}

std::optional<std::filesystem::path> choose_file(const FileDialog& dialog, const std::stop_token& stop) {
  const Apartment apartment;
  const std::stop_callback close(
      stop, [thread = GetCurrentThreadId()] { PostThreadMessageW(thread, WM_QUIT, 0, 0); });

  const std::wstring title = widened(dialog.title);
  std::wstring path = widened(dialog.save_as.value_or(""));
  const std::wstring extension = path.substr(path.rfind(L'.') + 1);
  const std::wstring pattern = dialog.save_as ? L"*." + extension : L"*.*";
  const std::wstring filter = pattern + L'\0' + pattern + L'\0';
  path.resize(UNICODE_STRING_MAX_CHARS);

  OPENFILENAMEW request{};
  request.lStructSize = sizeof request;
  request.hwndOwner = reinterpret_cast<HWND>(dialog.parent);
  request.lpstrTitle = title.c_str();
  request.lpstrFilter = filter.c_str();
  request.lpstrFile = path.data();
  request.nMaxFile = static_cast<DWORD>(path.size());
  request.lpstrDefExt = dialog.save_as ? extension.c_str() : nullptr;
  request.Flags = OFN_HIDEREADONLY | OFN_NOCHANGEDIR | OFN_PATHMUSTEXIST |
                  (dialog.save_as ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST);
  if ((dialog.save_as ? GetSaveFileNameW(&request) : GetOpenFileNameW(&request)) != FALSE)
    return path.c_str();
  if (CommDlgExtendedError() != 0 && !stop.stop_requested()) throw NoDialog();
  return std::nullopt;
}

}  // namespace tictactoe
