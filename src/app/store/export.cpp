#include <utility>

#include "app/store/document_text.hpp"
#include "app/store/merge.hpp"
#include "tictactoe/app/archive.hpp"

namespace tictactoe {
namespace {

using Complain = std::function<void(const Phrase&)>;

constexpr int games_at_a_time = 256;

SavedGame read_or_complain(const std::function<SavedGame()>& read, const std::string& name,
                           const Complain& complain) {
  try {
    return read();
  } catch (const Unusable& unusable) {
    complain(Phrase(unusable.newer ? "games.newer" : "games.damaged").with("name", Phrase::verbatim(name)));
  } catch (const StorageError& error) {
    complain(Phrase("games.unreadable").with("cause", error.cause()));
  }
  return std::nullopt;
}

/// The archive may lack it: version 1 had none, and a window may be stopped between two writes.
SavedGame game_in_hand(Storage& storage) {
  const Storage::Text text = storage.read(game_document);
  const SavedGame game = text ? read_document<SavedGame>(*text) : std::nullopt;
  return game && game->state().round.touched ? game : std::nullopt;
}

Storage::Answer ask(Storage& storage, const Storage::Query& query) {
  Storage::Answer result;
  storage.list(query, [&](Storage::Answer answer) { result = std::move(answer); });
  storage.wait();
  storage.deliver();
  return result;
}

void visit_rows(Storage& storage, const std::function<bool(const Storage::Row&)>& visit,
                const Complain& complain) {
  for (Storage::Query query{.count = games_at_a_time, .read_only = true};;) {
    Storage::Answer answer = ask(storage, query);
    if (answer.failure) {
      complain(Phrase("games.unreadable").with("cause", *answer.failure));
      // Damage makes each query read everything, so one more fetches all that is left.
      query.count = std::numeric_limits<int>::max();
      answer = ask(storage, query);
    }
    if (!std::ranges::all_of(answer.rows, visit) || std::ssize(answer.rows) < query.count) return;
    if (answer.rows.back().began <= 0) return;
    query.newest = answer.rows.back().began - 1;
  }
}

}  // namespace

void export_games(Storage& storage, const std::function<bool(const Session&)>& take,
                  const Complain& complain) {
  SavedGame in_hand = read_or_complain([&] { return game_in_hand(storage); }, game_document, complain);
  const auto visit = [&](const Storage::Row& row) {
    SavedGame game = read_or_complain([&] { return read_row(row); }, std::to_string(row.began), complain);
    if (in_hand && in_hand->state().round.began >= row.began) {
      const Session own = *std::exchange(in_hand, std::nullopt);
      if (own.state().round.began == row.began) {
        merge_game(game, own);
      } else if (!take(own)) {
        return false;
      }
    }
    return !game || take(*game);
  };
  visit_rows(storage, visit, complain);
  if (in_hand) take(*in_hand);
}

}  // namespace tictactoe
