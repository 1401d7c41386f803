#include "platform/desktop/storage/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <windows.h>

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

constexpr int most_tries = 200;
constexpr DWORD pause_ms = 10;
constexpr std::size_t most_at_once = 1 << 30;

/// As a portable code, whose words do not depend on the code page.
[[noreturn]] void fail(DWORD error) {
  const std::error_code code(static_cast<int>(error), std::system_category());
  const std::error_condition portable = code.default_error_condition();
  throw std::system_error(portable.category() == std::generic_category() ? portable.value() : EIO,
                          std::generic_category());
}

void check(BOOL done) {
  if (done == FALSE) fail(GetLastError());
}

/// A file is refused for a moment while another window reads or replaces it, or a virus scanner looks at it.
template <class Call>
void patiently(Call call) {
  for (int tries = 1; !call(); ++tries) {
    const DWORD error = GetLastError();
    if (tries == most_tries || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED))
      fail(error);
    Sleep(pause_ms);
  }
}

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle open_file(const fs::path& path, DWORD access, DWORD disposition) {
  HANDLE handle = INVALID_HANDLE_VALUE;
  patiently([&] {
    handle = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                         nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
    return handle != INVALID_HANDLE_VALUE;
  });
  return {handle, CloseHandle};
}

/// A folder cannot be locked, so an empty file stands for it. It inherits the profile's private access.
HANDLE locked(const fs::path& folder) {
  fs::create_directories(folder);
  Handle file = open_file(folder / "lock", GENERIC_READ, OPEN_ALWAYS);
  OVERLAPPED start{};
  check(LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &start));
  return file.release();
}

std::optional<fs::path> absolute_path_in(const wchar_t* variable) {
  const wchar_t* value = _wgetenv(variable);
  return value != nullptr && fs::path(value).is_absolute() ? std::optional<fs::path>(value) : std::nullopt;
}

}  // namespace

std::optional<fs::path> home_folder() { return absolute_path_in(L"USERPROFILE"); }

std::optional<fs::path> data_folder() {
  const auto roaming = absolute_path_in(L"APPDATA");
  return roaming ? std::optional(*roaming / "tictactoe") : std::nullopt;
}

FolderLock::FolderLock(const fs::path& folder) : handle_(reinterpret_cast<std::intptr_t>(locked(folder))) {}

FolderLock::~FolderLock() {
  const Handle file(reinterpret_cast<HANDLE>(handle_), CloseHandle);
  UnlockFile(file.get(), 0, 0, 1, 0);  // Closing alone frees it only in the system's own time.
}

std::string read_file(const fs::path& path, std::size_t bytes) {
  const Handle file = open_file(path, GENERIC_READ, OPEN_EXISTING);
  LARGE_INTEGER size{};
  check(GetFileSizeEx(file.get(), &size));
  std::string text(std::min<std::uintmax_t>(size.QuadPart, bytes), '\0');
  for (std::size_t done = 0; done < text.size();) {
    DWORD more = 0;
    check(
        ReadFile(file.get(), text.data() + done, std::min(text.size() - done, most_at_once), &more, nullptr));
    if (more == 0) text.resize(done);
    done += more;
  }
  return text;
}

bool create_file(const fs::path& path) {
  const HANDLE file =
      CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file != INVALID_HANDLE_VALUE) return CloseHandle(file) != FALSE;
  const DWORD error = GetLastError();
  if (!fs::exists(path)) fail(error);  // The error alone cannot tell a folder of that name from a refusal.
  return false;
}

void write_file(const fs::path& path, std::string_view text) {
  const Handle file = open_file(path, GENERIC_WRITE, CREATE_ALWAYS);
  for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
    check(WriteFile(file.get(), text.data(), std::min(text.size(), most_at_once), &written, nullptr));
  }
  check(FlushFileBuffers(file.get()));
}

void move_file(const fs::path& from, const fs::path& to) {
  patiently([&] {
    return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
  });
}

}  // namespace tictactoe
