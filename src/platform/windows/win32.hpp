#pragma once

#include <string>

#include <windows.h>
// These need windows.h first.
#include <commdlg.h>
#include <objbase.h>
#include <shellapi.h>

namespace tictactoe {

// Between UTF-8 and the UTF-16 of Windows. Whatever is malformed becomes U+FFFD.

inline std::wstring widened(std::string_view text) {
  const int length = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), length, wide.data(), length));
  return wide;
}

inline std::string narrowed(std::wstring_view wide) {
  const int length = static_cast<int>(wide.size());
  std::string text(3 * wide.size(), '\0');
  text.resize(
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), length, text.data(), 3 * length, nullptr, nullptr));
  return text;
}

}  // namespace tictactoe
