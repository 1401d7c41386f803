#pragma once

#include "platform/desktop/storage/worker.hpp"
#include "platform/desktop/window/desktop.hpp"
#include "tictactoe/core/phrase.hpp"

namespace tictactoe {

/// Open and Save. The dialog and the writing are on a thread of their own, so the game goes on meanwhile.
/// A new dialog takes the place of one that is still open.
class FileDialogs {
 public:
  struct Listener {
    std::function<void()> wake;  ///< On any thread, when deliver() has something to do.
    std::function<void(const std::string& path)> open;
    std::function<void(const Phrase& notice)> notify;
  };

  explicit FileDialogs(Listener listener) : listener_(std::move(listener)), worker_(listener_.wake) {}
  FileDialogs(const FileDialogs&) = delete;
  FileDialogs& operator=(const FileDialogs&) = delete;
  /// Closes any dialog, and finishes any writing.
  ~FileDialogs() { stop_.request_stop(); }

  void open(const FileDialog& dialog);
  /// Where there is no dialog, the file goes in the home folder, under a name that is not in use.
  void save(const FileDialog& dialog, const std::string& text);
  /// Tells the listener what has happened.
  void deliver() { worker_.deliver(); }

 private:
  std::stop_token take_over();
  Worker::Reply notice(const Phrase& phrase);

  Listener listener_;
  std::stop_source stop_;
  Worker worker_;
};

}  // namespace tictactoe
