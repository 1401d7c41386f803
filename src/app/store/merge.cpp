#include "app/store/merge.hpp"

namespace tictactoe {
namespace {

bool same_start(const Session& a, const Session& b) {
  return a.rules() == b.rules() && a.position().setup() == b.position().setup();
}

/// Leaves the cursor on the main line, as far along as it was.
void add_lines(Game& game, const Game& other) {
  const int cursor = game.shared_moves();
  for (const Game::Branch& branch : other.branches()) {
    game.seek(branch.ply);
    for (Cell move : branch.moves) game.play(move);
  }
  game.seek(0);
  game.seek(cursor);
}

Session united(const Session& leader, const Session& other) {
  Session::State state = leader.state();
  add_lines(state.game, other.state().game);
  for (const auto flag : {&Session::Round::touched, &Session::Round::assisted, &Session::Round::tallied}) {
    state.round.*flag = state.round.*flag || other.state().round.*flag;
  }
  return Session(std::move(state));
}

/// A time still to come is from before the clock was put back, and must not hold off all later play.
std::int64_t moved(const Session& stored, const Session& own) {
  const std::int64_t time = stored.state().round.moved;
  return time > own.state().round.moved && time > time_stamp() ? 0 : time;
}

}  // namespace

void merge_game(SavedGame& stored, const Session& own) {
  if (!stored || !same_start(*stored, own)) {
    stored = own;
    return;
  }
  // Between a person's moves only the computer's replies tell the later state from the earlier.
  const bool own_is_older = std::pair(own.state().round.moved, own.state().game.shared_moves()) <
                            std::pair(moved(*stored, own), stored->state().game.shared_moves());
  stored = own_is_older ? united(*stored, own) : united(own, *stored);
}

void merge_variations(SavedGame& stored, const Session& own) {
  if (stored && same_start(*stored, own)) {
    stored = united(*stored, own);
    return;
  }
  Session::State state = own.state();
  state.game.seek(0);
  state.game.seek(state.game.length());
  stored = Session(std::move(state));
}

bool is_same_game(const SavedGame& stored, const Session& own) {
  return stored && stored->state().round.began == own.state().round.began;
}

bool belongs_in_hand(const SavedGame& stored, const Session& own) {
  if (is_same_game(stored, own)) return true;
  if (own.state().round.touched) return !stored || own.state().round.moved >= moved(*stored, own);
  return own.unfinished() && !(stored && stored->unfinished());
}

}  // namespace tictactoe
