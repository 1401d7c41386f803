#include "ai/lines/board.hpp"

#include <bit>
#include <cassert>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "ai/hash_table.hpp"

namespace tictactoe::lines {
namespace {

constexpr int run_bits = 3;
/// A move changes its own cell and those within reach in eight directions.
constexpr int most_changes = 1 + 8 * Rules::max_line;

constexpr ThreatKind combine(unsigned runs) {
  std::array<int, 1U << run_bits> counts{};
  for (; runs != 0; runs >>= run_bits) ++counts[runs % counts.size()];
  const auto count = [&](Run run) { return counts[static_cast<int>(run)]; };
  if (count(Run::five) > 0) return ThreatKind::five;
  if (count(Run::open_four) > 0 || count(Run::four) > 1) return ThreatKind::double_four;
  if (count(Run::four) > 0) {
    if (count(Run::open_three) > 0) return ThreatKind::four_three;
    return count(Run::three) > 0 ? ThreatKind::four_plus : ThreatKind::four;
  }
  if (count(Run::open_three) > 1) return ThreatKind::double_three;
  return count(Run::open_three) > 0 ? ThreatKind::open_three : ThreatKind::none;
}

constexpr auto threat_of_runs = [] {
  std::array<ThreatKind, 1U << 4 * run_bits> threats{};
  for (unsigned runs = 0; runs < threats.size(); ++runs) threats[runs] = combine(runs);
  return threats;
}();

constexpr std::uint64_t turn_key = scrambled(2 * Rules::max_cells + 1);
constexpr auto mark_keys = [] {
  std::array<std::array<std::uint64_t, 2>, Rules::max_cells> keys{};
  for (Spot spot = 0; spot < Rules::max_cells; ++spot)
    keys[spot] = {scrambled(2 * spot + 1), scrambled(2 * spot + 2)};
  return keys;
}();

constexpr Side side_of(Mark mark) { return mark == Mark::x ? 0 : 1; }
constexpr Mark mark_of(Side side) { return side == 0 ? Mark::x : Mark::o; }

}  // namespace

Board::Board(const Rules& rules)
    : rules_(rules), size_(rules.cell_count()), patterns_(rules), changes_(4 * most_changes) {
  lines_.fill(~0ULL);
  for (int direction = 0; direction < 4; ++direction) {
    const Cell step = directions[direction];
    steps_[direction] = rules.index(step);
    for (Spot spot = 0; spot < size_; ++spot) {
      const Cell cell = cells_[spot] = rules.cell(spot);
      const int along = step.column != 0 ? cell.column : cell.row;
      const Cell start = cell - step * along;
      const int across = start.column + start.row + (step.row > 0 ? Rules::max_side : 0);
      const Slot slot{static_cast<std::uint8_t>(direction * lines_per_direction + across),
                      static_cast<std::uint8_t>(along + Rules::max_line)};
      slots_[spot][direction] = slot;
      lines_[slot.line] &= ~(3ULL << 2 * slot.place);
    }
  }
  for (Spot spot = 0; spot < size_; ++spot) reread(spot);
}

void Board::set_up(const Position& position) {
  assert(past_.empty());
  for (Spot spot = 0; spot < size_; ++spot) {
    const Mark mark = position.at(cells_[spot]);
    if (mark == marks_[spot]) continue;
    if (!is_empty(spot)) toggle(spot, side_of(marks_[spot]));
    if (mark != Mark::none) toggle(spot, side_of(mark));
    read_around(spot);
    reread(spot);
  }
  if (side_of(position.turn()) != now_.mover) now_.key ^= turn_key;
  now_.mover = side_of(position.turn());
  for (int age = 0; age < 2; ++age) {
    now_.recent[age] = age < position.move_count() ? rules_.index(position.moves().rbegin()[age]) : no_spot;
  }
}

void Board::play(Spot spot) {
  assert(is_empty(spot));
  past_.push_back(now_);
  if (now_.changes + most_changes > std::ssize(changes_)) changes_.resize(2 * changes_.size());
  toggle(spot, now_.mover);
  read_around(spot);
  now_.key ^= turn_key;
  now_.mover = waiter();
  now_.recent = {spot, now_.recent[0]};
}

void Board::pass() {
  past_.push_back(now_);
  now_.key ^= turn_key;
  now_.mover = waiter();
  now_.recent = {no_spot, now_.recent[0]};
}

void Board::undo() {
  if (recent(0) != no_spot) toggle(recent(0), waiter());
  const Change* const end = changes_.data() + now_.changes;
  now_ = past_.back();
  past_.pop_back();
  for (const Change* next = changes_.data() + now_.changes; next != end; ++next) {
    const Change change = *next;
    shapes_[change.spot] = change.shapes;
    runs_[change.spot] = change.runs;
    threats_[0][change.spot] = change.threats[0];
    threats_[1][change.spot] = change.threats[1];
  }
}

std::uint64_t Board::key_after(Spot spot) const { return now_.key ^ turn_key ^ mark_keys[spot][now_.mover]; }

std::uint64_t Board::key_after_pass() const { return now_.key ^ turn_key; }

std::uint64_t Board::key_of(Side side, Spot spot) { return mark_keys[spot][side]; }

Spots Board::spots(Side side, ThreatKind least) const {
  Spots found;
  if (!has(side, least)) return found;
  // Few cells qualify, so test eight at a time: the sum sets the top bit of each byte that is large enough.
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  const std::uint64_t shortfall = each_byte * (0x80 - static_cast<int>(least));
  for (Spot first = 0; first < size_; first += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &threats_[side][first], sizeof eight);
    for (std::uint64_t hits = (eight + shortfall) & each_byte * 0x80; hits != 0; hits &= hits - 1) {
      const int byte = std::countr_zero(hits) / 8;
      found.add(first + (std::endian::native == std::endian::little ? byte : 7 - byte));
    }
  }
  return found;
}

Spots Board::completions(Side side, Spot spot) const {
  Spots found;
  for (int direction = 0; direction < 4; ++direction) {
    const Slot slot = slots_[spot][direction];
    const unsigned places = patterns_.at(lines_[slot.line], slot.place)[side].completions;
    for (const int place : EachBit(places)) found.add(spot + (place - Pattern::centre) * steps_[direction]);
  }
  return found;
}

bool Board::aligned(Spot a, Spot b) const {
  const int across = std::abs(cells_[a].column - cells_[b].column);
  const int down = std::abs(cells_[a].row - cells_[b].row);
  return (across == 0 || down == 0 || across == down) && std::max(across, down) < rules_.line();
}

bool Board::winnable() const {
  return std::any_of(shapes_.begin(), shapes_.begin() + size_, [](Shapes shapes) { return shapes != 0; });
}

/// Puts a mark on an empty cell, or takes it off again.
void Board::toggle(Spot spot, Side side) {
  marks_[spot] = is_empty(spot) ? mark_of(side) : Mark::none;
  now_.key ^= mark_keys[spot][side];
  for (const Slot slot : slots_[spot]) lines_[slot.line] ^= (side + 1ULL) << 2 * slot.place;
}

/// Clears a cell, and brings the empty cells within its reach up to date.
void Board::read_around(Spot spot) {
  vectorised([this, spot] {
    Revision revision{&changes_[now_.changes], now_.tallies};
    revise(revision, spot, 0, 0);
    const int reach = patterns_.reach();
    const std::uint64_t span = 0x5555555555555555ULL >> (62 - 4 * reach);
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
      const Slot slot = slots_[spot][direction];
      const std::uint64_t line = lines_[slot.line];
      const int step = steps_[direction];
      for (const unsigned bit : EachBit(~(line | line >> 1U) & span << 2 * (slot.place - reach))) {
        const auto place = static_cast<int>(bit / 2);
        read(revision, spot + (place - slot.place) * step, direction, line, place);
      }
    }
    now_.changes = static_cast<int>(revision.next - changes_.data());
    now_.tallies = revision.tallies;
  });
}

inline void Board::read(Revision& revision, Spot spot, int direction, std::uint64_t line, int place) {
  const auto [x, o] = patterns_.at(line, place);
  const Shapes shapes = x.shape | Shapes{o.shape} << 32U;
  const std::uint32_t runs = static_cast<unsigned>(x.run) | static_cast<unsigned>(o.run) << 16U;
  revise(revision, spot, (shapes_[spot] & ~(0xff000000ffULL << 8 * direction)) | shapes << 8 * direction,
         (runs_[spot] & ~(0x70007U << run_bits * direction)) | runs << run_bits * direction);
}

inline void Board::revise(Revision& revision, Spot spot, Shapes shapes, std::uint32_t runs) {
  static constexpr auto units = [] {
    std::array<std::uint64_t, 8> table{};
    for (unsigned threat = 0; threat < table.size(); ++threat) table[threat] = tally_unit(ThreatKind(threat));
    return table;
  }();
  Change& change = *revision.next++;
  change.shapes = std::exchange(shapes_[spot], shapes);
  change.runs = std::exchange(runs_[spot], runs);
  change.spot = static_cast<std::int16_t>(spot);
  for (Side side = 0; side < 2; ++side) {
    const ThreatKind after = threat_of_runs[(runs >> 16 * side) & 0xffffU];
    const ThreatKind before = change.threats[side] = std::exchange(threats_[side][spot], after);
    revision.tallies[side] += units[static_cast<int>(after)] - units[static_cast<int>(before)];
  }
}

/// Brings one cell up to date, for good: no undo() will take this or any earlier change back.
void Board::reread(Spot spot) {
  Revision revision{changes_.data(), now_.tallies};
  revise(revision, spot, 0, 0);
  for (int direction = 0; direction < 4 && is_empty(spot); ++direction) {
    const Slot slot = slots_[spot][direction];
    read(revision, spot, direction, lines_[slot.line], slot.place);
  }
  now_.changes = 0;
  now_.tallies = revision.tallies;
}

}  // namespace tictactoe::lines
