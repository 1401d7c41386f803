#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tictactoe/core/phrase.hpp"

namespace tictactoe {

/// Storage cannot be reached. What it holds may be whole, and readable later.
class StorageError : public InputError {
 public:
  using InputError::InputError;
};

/// Where a platform keeps texts, which other windows share. It knows nothing of what they say.
/// Requests are carried out in the order they were made, at once or later, and each is answered once.
class Storage {
 public:
  /// No longer text is stored. Of a longer one, it is enough to read one byte more than this.
  static constexpr std::size_t max_bytes = 2'000'000;

  /// A document's name, such as "settings.json", or when a kept game began. That needs all 64 bits.
  using Key = std::variant<std::string, std::int64_t>;
  /// Nothing stands for no such document.
  using Text = std::optional<std::string>;

  struct Revision {
    Text text;               ///< What is to be stored. If it is the old text, nothing need be written.
    bool set_aside = false;  ///< First keep the old text under a name that is not in use.
  };
  /// It may run on another thread, and more than once. It throws only StorageError, as a failure.
  using Edit = std::function<Revision(const Text& stored)>;

  /// Kept games, newest first.
  struct Query {
    std::int64_t newest = std::numeric_limits<std::int64_t>::max();  ///< Leaves out those begun later.
    int skip = 0;
    int count = 0;
    bool read_only = false;  ///< Damage is reported as a failure, not repaired.
  };
  struct Row {
    std::int64_t began = 0;
    std::string text;
  };

  struct Answer {
    std::optional<Phrase> failure = {};  ///< Why it was not done, such as "store.full".
    std::string kept_as = {};            ///< The name given to whatever was set aside.
    std::vector<Row> rows = {};          ///< For a query.
  };
  using Reply = std::function<void(Answer)>;

  virtual ~Storage() = default;

  /// A named document, without waiting. Throws StorageError.
  virtual Text read(const std::string& name) = 0;
  /// Reads, edits and replaces a text as one step, which no other window and no crash can split.
  virtual void update(Key key, Edit edit, Reply reply) = 0;
  virtual void list(Query query, Reply reply) = 0;

  /// Calls the replies that are due, which nothing else does. They may make further requests.
  virtual void deliver() = 0;
  /// Returns when every request so far has its reply due; or at once, on a platform that cannot wait.
  virtual void wait() = 0;
};

/// The player's own storage; each platform defines it. `wake` is called, on any thread, when replies are due.
std::unique_ptr<Storage> make_storage(std::function<void()> wake);

}  // namespace tictactoe
