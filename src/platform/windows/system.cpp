#include "platform/desktop/system.hpp"

#include <array>
#include <cstdlib>
#include <system_error>

#include "platform/windows/win32.hpp"

namespace tictactoe {
namespace {

/// The window has no console of its own. When it has something to say, it borrows the one that started it.
HANDLE handle_of(Output output) {
  const DWORD stream = output == Output::out ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
  if (GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN) AttachConsole(ATTACH_PARENT_PROCESS);
  return GetStdHandle(stream);
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != FALSE;
}

/// In wide characters, so that its code page neither matters nor changes.
std::string read_console(HANDLE console) {
  std::array<wchar_t, 8192> line{};
  DWORD count = 0;
  constexpr wchar_t control_z = 0x1A;
  if (ReadConsoleW(console, line.data(), line.size(), &count, nullptr) == FALSE || line[0] == control_z)
    return "";
  return narrowed({line.data(), count});
}

template <class Character>
bool write_all(auto write, HANDLE handle, std::basic_string_view<Character> text) {
  for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
    if (write(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) == FALSE) return false;
  }
  return true;
}

}  // namespace

/// Those of main() have lost whatever the system's code page lacks.
std::vector<std::string> program_arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> words(CommandLineToArgvW(GetCommandLineW(), &count),
                                                              LocalFree);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(narrowed(words.get()[index]));
  return arguments;
}

void adopt_system_language() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), name.size(), 0);
  if (std::getenv("LANG") == nullptr) _putenv_s("LANG", narrowed(name.data()).c_str());
}

std::string read_input() {
  const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  if (is_console(input)) return read_console(input);
  std::array<char, 1U << 16U> bytes{};
  for (DWORD count = 0; ReadFile(input, bytes.data(), bytes.size(), &count, nullptr) != FALSE;) {
    // A pipe that is still open passes on an empty write, which is not its end.
    if (count > 0 || PeekNamedPipe(input, nullptr, 0, nullptr, nullptr, nullptr) == FALSE)
      return {bytes.data(), count};
  }
  if (GetLastError() == ERROR_BROKEN_PIPE) return "";
  throw std::system_error(EIO, std::generic_category());
}

bool write_output(Output output, std::string_view text) {
  const HANDLE handle = handle_of(output);
  return is_console(handle) ? write_all<wchar_t>(WriteConsoleW, handle, widened(text))
                            : write_all(WriteFile, handle, text);
}

bool is_terminal(Output output) {
  const HANDLE handle = handle_of(output);
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != FALSE &&
         SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

}  // namespace tictactoe
