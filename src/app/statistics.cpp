#include "tictactoe/app/statistics.hpp"

#include <fmt/format.h>

#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

constexpr int streak_to_move_up = 3;

std::string identity(const Session& session) {
  return fmt::format("{} {}", session.state().round.began, write_moves(session.position().moves()));
}

}  // namespace

Tally Statistics::of(const Rules& rules, Level level) const {
  const auto game = tallies.find(write_rules(rules));
  return game != tallies.end() && game->second.contains(level) ? game->second.at(level) : Tally{};
}

void Statistics::add(const Session& finished) {
  if (last_game == identity(finished)) return;
  last_game = identity(finished);
  Tally& tally = tallies[write_rules(finished.rules())][finished.seats().opponent().value()];
  const Mark won = winner(finished.position().status());
  if (won != finished.player()) {
    ++(won == Mark::none ? tally.draws : tally.losses);
    tally.streak = 0;
  } else if (finished.state().round.assisted) {
    ++tally.assisted_wins;
  } else {
    ++tally.wins;
    tally.best_streak = std::max(tally.best_streak, ++tally.streak);
  }
}

std::optional<Level> Statistics::next_level(const Session& session) const {
  const Seat level = session.seats().opponent();
  if (last_game != identity(session) || session.state().round.assisted || !level || level == Level::master ||
      of(session.rules(), *level).streak < streak_to_move_up) {
    return std::nullopt;
  }
  return static_cast<Level>(static_cast<int>(*level) + 1);
}

}  // namespace tictactoe
