#include "tictactoe/app/store.hpp"

#include <utility>

#include "app/store/merge.hpp"
#include "app/store/save_format.hpp"

namespace tictactoe {

Store::Store(std::unique_ptr<Storage> storage)
    : storage_(std::move(storage)),
      settings_(*storage_, notices_, "settings.json"),
      statistics_(*storage_, notices_, "statistics.json"),
      game_(*storage_, notices_, game_document),
      training_(*storage_, notices_, "training.json"),
      archive_(*storage_, notices_) {
  refresh();
  settle();
}

void Store::save(const Settings& settings) {
  if (settings == settings_.value()) return;
  settings_.change(
      [before = settings_.value(), settings](Settings& stored) { copy_changes(before, settings, stored); });
  send(true);
}

const Session* Store::last_game() const {
  const SavedGame& game = game_.value();
  return game ? &*game : nullptr;
}

const Session* Store::unfinished_game() const {
  const Session* game = last_game();
  return game != nullptr && game->unfinished() ? game : nullptr;
}

void Store::keep(Session& session) {
  const Session::Round& round = session.state().round;
  if (session.claim_result()) statistics_.change([session](Statistics& stored) { stored.add(session); });
  if (belongs_in_hand(game_.value(), session)) {
    archive_loaded_game();
    const auto take_in_hand = [session](SavedGame& stored) {
      if (!belongs_in_hand(stored, session)) return;
      if (!is_same_game(stored, session)) stored.reset();
      merge_game(stored, session);
    };
    game_.change(take_in_hand, round.began);
  }
  if (round.touched) {
    archive_.game(round.began)
        .change([session](SavedGame& stored) { merge_game(stored, session); }, round.began);
  }
  send(true);
}

void Store::keep_variations(const Session& session) {
  const auto add = [session](SavedGame& stored) { merge_variations(stored, session); };
  archive_loaded_game();
  archive_.game(session.state().round.began).change(add);
  if (is_same_game(game_.value(), session)) {
    game_.change([session](SavedGame& stored) {
      if (is_same_game(stored, session)) merge_variations(stored, session);
    });
  }
  send(true);
}

void Store::list_games(int first, int count) {
  archive_loaded_game();
  archive_.list(first, count);
  send(true);
}

void Store::remove_game(std::int64_t began) {
  archive_loaded_game();
  archive_.remove(began);
  game_.change([began](SavedGame& stored) {
    if (!stored || stored->state().round.began != began) return;
    // An empty board takes its place, to carry the score.
    const auto contest = stored->state().paused.value_or(Session::Contest{stored->rules(), stored->seats()});
    stored->start(contest.rules, contest.seats);
  });
  send(true);
}

void Store::reset_statistics() {
  statistics_.change([](Statistics& stored) { stored = {}; });
  send(true);
}

void Store::keep(const Training& training) {
  // Each holds all of the one before, so they share a subject.
  training_.change([training](Training& stored) { stored.merge(training); }, 0);
  send(true);
}

void Store::refresh() {
  settings_.load();
  statistics_.load();
  game_.load();
  training_.load();
  loaded_game_archived_ = false;
  send(true);
}

std::optional<Phrase> Store::take_notice() {
  storage_->deliver();
  send(false);
  return notices_.take();
}

void Store::flush() {
  settle();
  send(true);
  settle();
}

/// Version 1 had no archive, and a write to it may have failed. It waits until now to spare the start-up.
void Store::archive_loaded_game() {
  const Session* game = last_game();
  if (std::exchange(loaded_game_archived_, true) || game == nullptr || !game->state().round.touched) return;
  archive_.game(game->state().round.began).change([own = *game](SavedGame& stored) {
    merge_game(stored, own);
  });
  archive_.send(true);  // before another game takes its place
}

/// In this order a crash loses least: a result that comes again is recognised, and the next start archives
/// the game in hand.
void Store::send(bool retry) {
  statistics_.send(retry);
  game_.send(retry);
  archive_.send(retry);
  training_.send(retry);
  settings_.send(retry);
}

void Store::settle() {
  // The longest chain: a write under way, those waiting behind it, a page, its repair, and the page again.
  constexpr int most_rounds = 5;
  for (int round = 0; round < most_rounds; ++round) {
    storage_->wait();
    storage_->deliver();
    send(false);
  }
}

}  // namespace tictactoe
