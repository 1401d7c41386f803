#include "tune/contests.hpp"

#include <cmath>
#include <ostream>

#include <fmt/format.h>

#include "tune/players.hpp"

namespace tictactoe::tune {
namespace {

constexpr int report_interval = 200;
/// How many steps a setting moves when one side wins both games of a pair, at first.
constexpr double first_rate = 0.06;

double elo(double share) { return 400 * std::log10(share / (1 - share)); }

}  // namespace

double play_pair(const Player& first, const Player& second, Random& random, std::ostream& games) {
  const Playout opening = random_opening(second, random);
  const Playout as_x = play_out(opening, first, second, 0, random);
  const Playout as_o = play_out(opening, second, first, 0, random);
  games << as_x << as_o;
  return (as_x.result + 1 - as_o.result) / 2;
}

void match(int pairs, const std::function<double()>& next_pair, std::ostream& report) {
  double sum = 0;
  double squares = 0;
  for (int played = 1; played <= pairs; ++played) {
    const double share = next_pair();
    sum += share;
    squares += share * share;
    if (played % report_interval != 0 && played != pairs) continue;
    const double mean = sum / played;
    const double error = 1.96 * std::sqrt((squares / played - mean * mean) / played);
    report << fmt::format("{} games: {:.1f}%, {:+.0f} Elo ({:+.0f} to {:+.0f})\n", 2 * played, 100 * mean,
                          elo(mean), elo(mean - error), elo(mean + error));
  }
}

void adjust(const Player& player, int pairs, Random& random, std::ostream& games, std::ostream& report) {
  std::vector<double> values;
  for (const Setting& setting : settings()) values.push_back(player.selectivity.*setting.member);
  for (int played = 1; played <= pairs; ++played) {
    Player raised = player;
    Player lowered = player;
    std::vector<int> steps;
    for (std::size_t index = 0; index < values.size(); ++index) {
      const Setting& setting = settings()[index];
      steps.push_back(random.chance(0.5) ? setting.step : -setting.step);
      raised.selectivity.*setting.member = std::lround(values[index] + steps[index]);
      lowered.selectivity.*setting.member = std::lround(values[index] - steps[index]);
    }
    const double lead = 2 * play_pair(raised, lowered, random, games) - 1;
    const double rate = first_rate * (1 - 0.7 * played / pairs);
    for (std::size_t index = 0; index < values.size(); ++index) values[index] += rate * lead * steps[index];
    if (played % report_interval != 0 && played != pairs) continue;
    for (std::size_t index = 0; index < values.size(); ++index) {
      report << fmt::format("{}={:.0f}{}", settings()[index].name, values[index],
                            index + 1 < values.size() ? ',' : '\n');
    }
  }
}

}  // namespace tictactoe::tune
