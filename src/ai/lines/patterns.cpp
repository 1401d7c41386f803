#include "ai/lines/patterns.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace tictactoe::lines {
namespace {

/// The shapes are those that occur under the rules that the network is tuned on.
constexpr int tuned_line = 5;
constexpr unsigned centre_bit = 1U << Pattern::centre;

/// The cells around the centre that a side can use, and those among them that it holds.
struct Stretch {
  unsigned room = centre_bit;
  unsigned held = centre_bit;
};

// A half tells what a side sees in one direction: a bit for each cell that it can use, nearest first and set
// where it has a mark, and then a closing 1.

unsigned half_seen_by(unsigned mark, unsigned cells, int reach, bool backwards) {
  unsigned half = 0;
  int room = 0;
  for (; room < reach; ++room) {
    const unsigned content = (cells >> 2 * (backwards ? reach - 1 - room : room)) & 3U;
    if (content != 0 && content != mark) break;
    if (content == mark) half |= 1U << room;
  }
  return half | 1U << room;
}

Stretch join(unsigned before, unsigned after) {
  Stretch stretch;
  const auto add = [&](unsigned half, int step) {
    for (int place = Pattern::centre + step; half > 1; half >>= 1U, place += step) {
      stretch.room |= 1U << place;
      stretch.held |= (half & 1U) << place;
    }
  };
  add(before, -1);
  add(after, 1);
  return stretch;
}

/// A window outweighs all those that lack more marks. One with no mark but the centre weighs least.
int window_weight(int lacking, int line) {
  if (lacking == line - 1) return 1;
  return lacking >= tuned_line - 1 ? 2 : 1 << 3 * (tuned_line - 1 - lacking);
}

struct Reading {
  Run run = Run::none;
  unsigned completions = 0;
  int fullness = 0;  ///< Orders the shapes.
};

/// A window through the centre, by the cells that it lacks.
struct Window {
  unsigned gaps;
  bool wins;  ///< Filling it would make a line, and not an overline that is none.
};

std::vector<Window> windows_in(Stretch stretch, const Rules& rules, Mark side) {
  std::vector<Window> found;
  found.reserve(rules.line());
  for (int offset = 0; offset < rules.line(); ++offset) {
    const unsigned cells = ((1U << rules.line()) - 1) << (Pattern::centre - offset);
    const unsigned flanks = (cells << 1U | cells >> 1U) & ~cells;
    if ((cells & ~stretch.room) != 0) continue;
    found.push_back(
        {cells & ~stretch.held, rules.is_line(side, rules.line() + std::popcount(flanks & stretch.held))});
  }
  return found;
}

Reading read(Stretch stretch, const Rules& rules, Mark side) {
  const std::vector<Window> windows = windows_in(stretch, rules, side);
  Reading found;
  for (const Window window : windows) {
    // A window that cannot win still counts if another wins on the way to filling it. So a line has the same
    // shape under all rules until an overline really spoils it, and one network serves them all.
    const auto wins_sooner = [&](Window other) { return other.wins && (other.gaps & ~window.gaps) == 0; };
    const int lacking = std::popcount(window.gaps);
    if (std::ranges::any_of(windows, wins_sooner)) found.fullness += 2 * window_weight(lacking, rules.line());
    if (!window.wins) continue;
    if (lacking == 0) return {Run::five, 0, 2 * window_weight(0, rules.line())};
    if (lacking == 1) found.completions |= window.gaps;
    if (lacking != 2) continue;
    const auto shares_one = [&](Window other) {
      return other.wins && std::popcount(other.gaps) == 2 && std::has_single_bit(window.gaps & other.gaps);
    };
    found.run = std::max(found.run, std::ranges::any_of(windows, shares_one) ? Run::open_three : Run::three);
  }
  if (found.completions != 0) found.run = std::has_single_bit(found.completions) ? Run::four : Run::open_four;
  if (found.run == Run::open_three || found.run == Run::open_four) ++found.fullness;
  return found;
}

/// The fullness of each shape, in rising order.
std::vector<int> shape_scale() {
  const Rules tuned(tuned_line, tuned_line, tuned_line);
  std::vector<int> scale;
  for (unsigned before = 1; before < 1U << tuned_line; ++before) {
    for (unsigned after = 1; after <= before; ++after) {
      scale.push_back(read(join(before, after), tuned, Mark::x).fullness);
    }
  }
  std::ranges::sort(scale);
  scale.erase(std::unique(scale.begin(), scale.end()), scale.end());
  assert(scale.size() == Pattern::shape_count);
  return scale;
}

}  // namespace

Patterns::Patterns(const Rules& rules)
    : reach_(rules.line() - (rules.overline_counts(Mark::x) && rules.overline_counts(Mark::o) ? 1 : 0)),
      half_mask_((1U << 2 * reach_) - 1),
      before_(half_mask_ + 1),
      after_(half_mask_ + 1) {
  const unsigned halves = 2U << reach_;
  const unsigned count = halves * halves;
  // The sides share their patterns, unless the rules tell them apart.
  const unsigned first_of_o = rules.overline_counts(Mark::x) == rules.overline_counts(Mark::o) ? 0 : count;
  for (unsigned cells = 0; cells <= half_mask_; ++cells) {
    for (unsigned side = 0; side < 2; ++side) {
      before_[cells][side] = half_seen_by(side + 1, cells, reach_, true) * halves + side * first_of_o;
      after_[cells][side] = half_seen_by(side + 1, cells, reach_, false);
    }
  }
  const std::vector<int> scale = shape_scale();
  for (unsigned index = 0; index < first_of_o + count; ++index) {
    const Stretch stretch = join(index % count / halves, index % halves);
    const Reading found = read(stretch, rules, index < count ? Mark::x : Mark::o);
    const auto shape = std::ranges::upper_bound(scale, found.fullness) - scale.begin() - 1;
    patterns_.push_back(
        {static_cast<std::uint8_t>(shape), found.run, static_cast<std::uint16_t>(found.completions)});
  }
}

}  // namespace tictactoe::lines
