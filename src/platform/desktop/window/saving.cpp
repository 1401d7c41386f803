#include "platform/desktop/window/saving.hpp"

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

fs::path claim_name(const fs::path& wanted) {
  fs::path path = wanted;
  for (int number = 2; !create_file(path); ++number) {
    path.replace_filename(
        wanted.stem().concat("-" + std::to_string(number)).concat(wanted.extension().native()));
  }
  return path;
}

/// Takes away a file that we made, if the work on it fails.
void or_remove(const fs::path& made, auto work) {
  try {
    work();
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(made, ignored);
    throw;
  }
}

}  // namespace

fs::path save_new(const fs::path& wanted, std::string_view text) {
  fs::path path = claim_name(wanted);
  or_remove(path, [&] { write_file(path, text); });
  return path;
}

fs::path save_over(const fs::path& path, std::string_view text) {
  if (!fs::is_regular_file(path)) return save_new(path, text);
  const fs::path target = fs::canonical(path);
  const fs::path draft = save_new(target, text);
  or_remove(draft, [&] {
    std::error_code unsupported;
    fs::permissions(draft, fs::status(target).permissions() | fs::perms::owner_write, unsupported);
    move_file(draft, target);
  });
  return path;
}

}  // namespace tictactoe
