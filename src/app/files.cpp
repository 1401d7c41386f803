#include "app/files.hpp"

#include <fstream>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file = 16'000'000;

template <class Result>
Result checked(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

const fs::path& created(const fs::path& folder) {
  fs::create_directories(folder);
  return folder;
}

}  // namespace

Descriptor::Descriptor(const fs::path& path, int flags)
    : number_(checked(open(path.c_str(), flags | O_CLOEXEC, 0666))) {}

Descriptor::~Descriptor() { close(number_); }

FolderLock::FolderLock(const fs::path& folder) : folder_(created(folder), O_RDONLY | O_DIRECTORY) {
  checked(flock(folder_.get(), LOCK_EX));
}

std::optional<std::string> read_file(const fs::path& path) {
  if (!fs::exists(path)) return std::nullopt;
  if (fs::file_size(path) > largest_file) throw std::length_error("too large for a saved file");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::system_error(errno, std::generic_category());
  return std::string(std::istreambuf_iterator<char>(file), {});
}

void replace_file(const fs::path& path, std::string_view text) {
  const fs::path draft = fs::path(path) += ".new";
  const Descriptor file(draft, O_WRONLY | O_CREAT | O_TRUNC);
  while (!text.empty()) text.remove_prefix(checked(write(file.get(), text.data(), text.size())));
  checked(fsync(file.get()));
  fs::rename(draft, path);
}

fs::path set_aside(const fs::path& path) {
  for (int number = 1;; ++number) {
    fs::path kept = fs::path(path) += ".kept-" + std::to_string(number);
    if (fs::exists(kept)) continue;
    fs::rename(path, kept);
    return kept;
  }
}

}  // namespace tictactoe
