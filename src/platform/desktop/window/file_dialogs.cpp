#include "platform/desktop/window/file_dialogs.hpp"

#include "platform/desktop/storage/folder_storage.hpp"
#include "platform/desktop/window/saving.hpp"

namespace tictactoe {
namespace {

/// Where the text went; nothing if the player thought better of it.
std::optional<std::filesystem::path> choose_and_save(const FileDialog& dialog, const std::string& text,
                                                     const std::stop_token& stop) {
  try {
    const auto chosen = choose_file(dialog, stop);
    return chosen ? std::optional(save_over(*chosen, text)) : std::nullopt;
  } catch (const NoDialog&) {
    const auto home = home_folder();
    if (!home) throw StorageError("store.no_home");
    return save_new(*home / dialog.save_as.value_or(""), text);
  }
}

}  // namespace

void FileDialogs::open(const FileDialog& dialog) {
  worker_.add([this, dialog, stop = take_over()]() -> Worker::Reply {
    try {
      return [this, chosen = choose_file(dialog, stop)] {
        if (chosen) listener_.open(chosen->string());
      };
    } catch (const NoDialog&) {
      return stop.stop_requested() ? [] {} : notice("notice.no_dialog");
    }
  });
}

void FileDialogs::save(const FileDialog& dialog, const std::string& text) {
  worker_.add([this, dialog, text, stop = take_over()]() -> Worker::Reply {
    const auto failure = [this](const Phrase& cause) {
      return notice(Phrase("notice.not_saved").with("cause", cause));
    };
    try {
      const auto path = choose_and_save(dialog, text, stop);
      return path ? notice(Phrase("notice.saved").with("path", Phrase::excerpt(path->string(), 200))) : [] {};
    } catch (const StorageError& error) {
      return failure(error.cause());
    } catch (const std::system_error& error) {
      return failure(failure_words(error.code()));
    }
  });
}

std::stop_token FileDialogs::take_over() {
  std::exchange(stop_, {}).request_stop();
  return stop_.get_token();
}

Worker::Reply FileDialogs::notice(const Phrase& phrase) {
  return [this, phrase] { listener_.notify(phrase); };
}

}  // namespace tictactoe
