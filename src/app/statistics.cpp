#include "tictactoe/app/statistics.hpp"

#include <fmt/format.h>

#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

constexpr int streak_to_change_level = 3;

std::string identity(const Session& session) {
  return fmt::format("{} {}", session.state().round.began, write_moves(session.position().moves()));
}

}  // namespace

Tally Statistics::of(const Rules& rules, Level level) const {
  const auto game = tallies.find(write_rules(rules));
  return game != tallies.end() && game->second.contains(level) ? game->second.at(level) : Tally{};
}

void Statistics::add(const Session& finished) {
  const std::int64_t began = finished.state().round.began;
  if (std::ranges::count(counted, began) > 0 || last_game.starts_with(fmt::format("{} ", began))) return;
  if (counted.size() >= most_counted) counted.erase(counted.begin());
  counted.push_back(began);
  last_game = identity(finished);
  Tally& tally = tallies[write_rules(finished.rules())][finished.seats().opponent().value()];
  const Mark won = winner(finished.position().status());
  tally.losing_streak = won == Mark::none || won == finished.player() ? 0 : tally.losing_streak + 1;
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
      of(session.rules(), *level).streak < streak_to_change_level) {
    return std::nullopt;
  }
  return static_cast<Level>(static_cast<int>(*level) + 1);
}

std::optional<Level> Statistics::easier_level(const Session& session) const {
  const Seat level = session.seats().opponent();
  if (last_game != identity(session) || !level || level == Level::beginner ||
      of(session.rules(), *level).losing_streak < streak_to_change_level) {
    return std::nullopt;
  }
  return static_cast<Level>(static_cast<int>(*level) - 1);
}

}  // namespace tictactoe
