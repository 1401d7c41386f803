#pragma once

#include "app/sessions.hpp"
#include "platform/desktop/storage/folder_storage.hpp"
#include "platform/desktop/storage/game_table.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/memory_storage.hpp"
#include "tictactoe/app/catalogue.hpp"
#include "tictactoe/app/store.hpp"

namespace tictactoe {

using Lines = std::vector<std::string>;

inline constexpr Seats friends{human, human};

inline Store store_in(const TemporaryFolder& folder) {
  return Store(folder_storage(folder.path(), [] {}));
}

inline Store store_in(Memory& memory) { return Store(std::make_unique<MemoryStorage>(memory)); }

inline void copy_fixtures(const std::string& name, const TemporaryFolder& folder) {
  std::filesystem::copy(FIXTURES "/" + name, folder.path());
}

/// With an identity of its own, however coarse the clock.
inline Session game_begun(std::int64_t began, const std::string& moves, Seats seats = {}) {
  Session::State state = session_after(moves, seats).state();
  state.round.began = began;
  return Session(state);
}

inline void keep(Store& store, Session session) {
  store.keep(session);
  store.flush();
}

/// Lets a coarse clock move on first, as it would between a person's moves.
inline Session played_on(Session session, const std::string& moves) {
  for (const std::int64_t now = time_stamp(); time_stamp() == now;) continue;
  play_moves(session, moves);
  return session;
}

inline std::string notice_of(Store& store) {
  store.flush();
  return Catalogue("en").say(store.take_notice().value_or(Phrase::verbatim("")));
}

template <class Place>
long long wins_in(Place& place) {
  return store_in(place).statistics().of(Rules(), Level::medium).wins;
}

inline GamePage page_of(Store& store, int first = 0, int count = 1000) {
  store.list_games(first, count);
  store.flush();
  REQUIRE(store.games() != nullptr);
  return *store.games();
}

inline Lines moves_of(const GamePage& page) {
  Lines lines;
  for (const Session& game : page.games) lines.push_back(moves_of(game));
  return lines;
}

/// Each branch as "PLY MOVES".
inline Lines branches_of(const Session& session) {
  Lines lines;
  for (const auto& [ply, moves] : session.state().game.branches()) {
    lines.push_back(std::to_string(ply) + ' ' + write_moves(moves));
  }
  return lines;
}

/// The same game with a line tried after so many moves, and the cursor left at its end.
inline Session explored(const Session& session, int ply, const std::string& moves) {
  Session::State state = session.state();
  state.game.seek(ply);
  for (const std::string& move : split(moves, ' ')) state.game.play(cell(move));
  return Session(state);
}

struct Export {
  Lines games;
  Lines complaints;
};

inline Export export_of(const TemporaryFolder& folder) {
  Export all;
  const auto take = [&](const Session& game) {
    all.games.push_back(moves_of(game));
    return true;
  };
  export_games(*folder_storage(folder.path(), [] {}), take,
               [&](const Phrase& cause) { all.complaints.push_back(Catalogue("en").say(cause)); });
  return all;
}

}  // namespace tictactoe
