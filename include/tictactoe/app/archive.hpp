#pragma once

#include <map>

#include "tictactoe/app/document.hpp"
#include "tictactoe/app/session.hpp"

namespace tictactoe {

/// Nothing stands for no game.
using SavedGame = std::optional<Session>;

/// Some of the kept games, newest first.
struct GamePage {
  int first = 0;
  bool more = false;  ///< There are older games.
  std::vector<Session> games;
};

/// Every game that a person has played, each a document of its own that is open only while it is written.
class Archive {
 public:
  Archive(Storage& storage, Notices& notices) : storage_(storage), notices_(notices) {}

  Document<SavedGame>& game(std::int64_t began);
  /// Asks for a page, which will show every change made so far.
  void list(int first, int count);
  /// The page loses the game at once, and fills up again later.
  void remove(std::int64_t began);
  [[nodiscard]] const GamePage* page() const { return page_ ? &*page_ : nullptr; }

  /// As Document::send, for every game, and then the request for a page.
  void send(bool retry);

 private:
  [[nodiscard]] bool writing() const;
  void take(const Storage::Answer& answer);

  Storage& storage_;
  Notices& notices_;
  std::map<std::int64_t, Document<SavedGame>> open_;
  std::optional<Storage::Query> query_;
  std::optional<GamePage> page_;
  bool wanted_ = false;
  bool listing_ = false;
  bool repaired_ = false;  ///< Damaged games on this page have had their one chance to be set aside.
};

/// Hands over the kept games, newest first, while `take` returns true. It changes nothing, and holds few
/// games at a time. Each that cannot be read is a complaint.
void export_games(Storage& storage, const std::function<bool(const Session&)>& take,
                  const std::function<void(const Phrase&)>& complain);

}  // namespace tictactoe
