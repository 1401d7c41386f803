#pragma once

#include "tictactoe/app/storage.hpp"

namespace tictactoe {

/// What the player is to be told about storage.
class Notices {
 public:
  /// Failure is mentioned once, and what was set aside by its name.
  void note(const Storage::Answer& answer, const char* fault = "store.damaged");
  std::optional<Phrase> take();

 private:
  std::vector<Phrase> waiting_;
  bool has_failed_ = false;
};

/// A stored value that other windows change too. An edit applies to the copy in memory at once, and is
/// replayed on whatever is stored when its turn comes. It stays until it has been written.
template <class Value>
class Document {
 public:
  /// It may run on another thread, and on a value that already has its effect.
  using Edit = std::function<void(Value&)>;

  Document(Storage& storage, Notices& notices, Storage::Key key)
      : storage_(storage), notices_(notices), key_(std::move(key)) {}
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  [[nodiscard]] const Value& value() const { return value_; }
  /// Reads a named document now.
  void load();
  /// An edit with a subject takes the place of one with the same subject that waits just before it.
  void change(Edit edit, std::optional<std::int64_t> subject = {});

  /// Starts to write what waits. After a failure it does so only when told to retry.
  void send(bool retry);
  [[nodiscard]] bool writing() const { return writing_; }
  [[nodiscard]] bool saved() const { return !writing_ && !due_; }

 private:
  struct Change {
    Edit edit;
    std::optional<std::int64_t> subject;
  };

  void rebase(Value stored);

  Storage& storage_;
  Notices& notices_;
  Storage::Key key_;
  Value stored_{};  ///< As last read or written. It stands in for a text that is lost or damaged.
  Value value_{};
  std::vector<Change> changes_;
  std::size_t sent_ = 0;  ///< How many of the changes are being written.
  bool due_ = false;
  bool writing_ = false;
  bool failed_ = false;
};

}  // namespace tictactoe
