#include "tictactoe/app/learn/training.hpp"

#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

/// The level's step is long at first, to find the player quickly, and then shrinks to its least.
constexpr int first_step = 50;
constexpr int least_step = 10;
/// A miss undoes this many successes, so the level rests where three in four are solved.
constexpr int steps_down = 3;

/// A slip comes back after so many puzzles, and then after twice as many each time.
constexpr int first_interval = 3;
constexpr int most_doublings = 6;

void append_seen(std::vector<Fingerprint>& seen, const std::vector<Fingerprint>& newer) {
  const std::set<Fingerprint> again(newer.begin(), newer.end());
  std::erase_if(seen, [&](Fingerprint each) { return again.contains(each); });
  seen.insert(seen.end(), newer.begin(), newer.end());
  if (seen.size() > Practice::most_seen) seen.erase(seen.begin(), seen.end() - Practice::most_seen);
}

/// The oldest that is solved makes way, or else the oldest.
void trim(std::vector<Slip>& slips) {
  while (slips.size() > Practice::most_slips) {
    const auto solved = std::ranges::find(slips, true, &Slip::solved);
    slips.erase(solved == slips.end() ? slips.begin() : solved);
  }
}

}  // namespace

void Practice::rate(int difficulty, bool solved) {
  const int step = std::max(first_step - 2 * std::min(tried, first_step), least_step);
  ++tried;
  // Solving one far below the level, as when the game has none harder, says nothing.
  if (solved && level < difficulty + Puzzle::grade) level += step;
  if (!solved) level = std::max(level - steps_down * step, 0);
}

void Practice::see(Fingerprint position) { append_seen(seen, {position}); }

void Practice::add_slip(const std::string& record) {
  if (std::ranges::count(slips, record, &Slip::record) == 0)
    slips.push_back({.record = record, .due = tried});
  trim(slips);
}

void Practice::put_off(const std::string& record) {
  for (Slip& slip : slips) {
    if (slip.record == record) slip.due = tried + (first_interval << std::min(slip.shown++, most_doublings));
  }
}

void Practice::retire(const std::string& record) {
  for (Slip& slip : slips) slip.solved = slip.solved || slip.record == record;
}

void Practice::merge(const Practice& other) {
  if (other.tried >= tried) std::tie(level, tried) = std::pair(other.level, other.tried);
  append_seen(seen, other.seen);
  searched = std::max(searched, other.searched);
  for (const Slip& slip : other.slips) {
    const auto own = std::ranges::find(slips, slip.record, &Slip::record);
    if (own == slips.end()) {
      slips.push_back(slip);
    } else if (std::pair(slip.solved, slip.shown) > std::pair(own->solved, own->shown)) {
      *own = slip;
    }
  }
  trim(slips);
}

Practice& Training::of(const Rules& rules) { return games[write_rules(rules)]; }

void Training::merge(const Training& other) {
  lessons.insert(other.lessons.begin(), other.lessons.end());
  for (const auto& [game, practice] : other.games) games[game].merge(practice);
}

}  // namespace tictactoe
