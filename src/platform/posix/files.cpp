#include "platform/desktop/storage/files.hpp"

#include <cstdlib>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "platform/posix/descriptor.hpp"

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

Descriptor open_file(const fs::path& path, int flags) {
  return Descriptor(checked([&] { return open(path.c_str(), flags | O_CLOEXEC, 0666); }));
}

/// A new name lasts through a power cut only once its folder is synced. Some file systems have no such step.
void sync_folder_of(const fs::path& path) {
  const Descriptor folder = open_file(path.parent_path(), O_RDONLY | O_DIRECTORY);
  checked([&] { return fsync(folder.get()) == 0 || errno == EINVAL ? 0 : -1; });
}

void create_folder(const fs::path& folder) {
  if (fs::exists(folder)) return;
  create_folder(folder.parent_path());
  checked([&] { return mkdir(folder.c_str(), 0700) == 0 || errno == EEXIST ? 0 : -1; });
  sync_folder_of(folder);
}

int locked(const fs::path& folder) {
  create_folder(fs::absolute(folder));
  Descriptor descriptor = open_file(folder, O_RDONLY | O_DIRECTORY);
  checked([&] { return flock(descriptor.get(), LOCK_EX); });
  return descriptor.release();
}

std::optional<fs::path> absolute_path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && fs::path(value).is_absolute() ? std::optional<fs::path>(value) : std::nullopt;
}

}  // namespace

std::optional<fs::path> home_folder() {
  const auto home = absolute_path_in("HOME");
  std::error_code no_access;
  return home && fs::is_directory(*home, no_access) ? home : std::nullopt;
}

std::optional<fs::path> data_folder() {
  if (const auto data = absolute_path_in("XDG_DATA_HOME")) return *data / "tictactoe";
  const auto home = home_folder();
  return home ? std::optional(*home / ".local/share/tictactoe") : std::nullopt;
}

FolderLock::FolderLock(const fs::path& folder) : handle_(locked(folder)) {}

FolderLock::~FolderLock() { close(static_cast<int>(handle_)); }

std::string read_file(const fs::path& path, std::size_t bytes) {
  const Descriptor file = open_file(path, O_RDONLY | O_NONBLOCK);
  struct stat status {};
  checked([&] { return fstat(file.get(), &status); });
  std::string text(std::min<std::uintmax_t>(status.st_size, bytes), '\0');
  for (std::size_t done = 0; done < text.size();) {
    const auto more = checked([&] { return read(file.get(), text.data() + done, text.size() - done); });
    if (more == 0) text.resize(done);
    done += more;
  }
  return text;
}

bool create_file(const fs::path& path) {
  try {
    open_file(path, O_WRONLY | O_CREAT | O_EXCL);
    return true;
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::file_exists) throw;
    return false;
  }
}

void write_file(const fs::path& path, std::string_view text) {
  const Descriptor file = open_file(path, O_WRONLY | O_CREAT | O_TRUNC);
  write_all(file.get(), text);
  checked([&] { return fsync(file.get()); });
}

void move_file(const fs::path& from, const fs::path& to) {
  fs::rename(from, to);
  sync_folder_of(to);
}

}  // namespace tictactoe
