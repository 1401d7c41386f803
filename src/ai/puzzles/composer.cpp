#include <map>
#include <utility>

#include "ai/puzzles/examiner.hpp"
#include "ai/puzzles/positions.hpp"

namespace tictactoe {
namespace {

/// What one position may cost, for each move of the win. One that is harder to prove is passed over.
constexpr std::uint64_t nodes_a_move = 60'000;
/// The search for one puzzle ends after so many games or nodes.
constexpr int most_games = 400;
constexpr std::uint64_t most_nodes = 5'000'000;
/// After so many games in all, it is quicker to list a tiny game's positions.
constexpr int games_before_list = 80;
/// After so many games for one puzzle the play grows wilder.
constexpr int plausible_games = 30;
/// How far off a difficulty may be at first, and how much further after each game.
constexpr int tolerance = Puzzle::grade / 2;
constexpr int tolerance_a_game = 15;

class Composer {
 public:
  Composer(Engine& engine, const Rules& rules, const Wish& wish, Random& random, std::stop_token stop)
      : engine_(engine),
        rules_(rules),
        wish_(wish),
        random_(random),
        stop_(std::move(stop)),
        examiner_(engine, rules) {
    for (Fingerprint each : wish.seen) seen_[each] = ++clock_;
  }

  std::optional<Puzzle> next() {
    if (wish_.motif && goal_of(*wish_.motif) == Aim::Kind::draw) return whole_game();
    std::optional<Puzzle> puzzle = round_.empty() ? from_play() : std::nullopt;
    if (!puzzle && is_tiny(rules_)) puzzle = from_list();
    if (!puzzle && !is_tiny(rules_) && !std::exchange(seen_, {}).empty()) puzzle = from_play();
    if (puzzle) seen_[fingerprint(puzzle->position)] = ++clock_;
    return puzzle;
  }

  [[nodiscard]] Shortage shortage() const {
    return is_tiny(rules_) && !gave_up_ ? Shortage::none_exists : Shortage::none_found;
  }

 private:
  std::optional<Puzzle> from_play() {
    Budget budget = examiner_.budget(most_nodes, stop_);
    std::optional<Puzzle> best;
    for (int game = 0; game < most_games && !budget.poll(); ++game) {
      if (is_tiny(rules_) && ++played_ > games_before_list) break;
      const int slack = tolerance + game * tolerance_a_game;
      for (const Position& position :
           plausible_positions(engine_, rules_, game >= plausible_games, random_)) {
        if (seen_.contains(fingerprint(position))) continue;
        auto puzzle = examine(position, slack, budget);
        if (puzzle && (!best || distance(*puzzle) < distance(*best))) best = std::move(puzzle);
        if (best && distance(*best) <= slack) return best;
      }
    }
    return best;
  }

  /// Goes round all the puzzles there are: the new ones, then the older half of the rest, then the newer.
  std::optional<Puzzle> from_list() {
    if (round_.empty()) list_puzzles();
    if (round_.empty()) return std::nullopt;
    const Position& position = round_[turn_++ % round_.size()].position;
    return examine(turned(position, random_.below(Rules::max_cells)), any_slack,
                   examiner_.budget(most_nodes, stop_));
  }

  void list_puzzles() {
    const Budget budget = examiner_.budget(most_nodes, stop_);
    for (const Position& position : every_position(rules_, random_)) {
      if (auto puzzle = examine(position, any_slack, budget)) round_.push_back(*std::move(puzzle));
    }
    const auto last_seen = [&](const Puzzle& puzzle) { return seen_[fingerprint(puzzle.position)]; };
    const auto nearness = [&](const Puzzle& puzzle) { return distance(puzzle); };
    std::ranges::stable_sort(round_, {}, last_seen);
    const auto old = std::ranges::upper_bound(round_, 0, {}, last_seen);
    std::ranges::stable_sort(round_.begin(), old, {}, nearness);
    std::ranges::stable_sort(old, old + (round_.end() - old) / 2, {}, nearness);
  }

  /// It does not look for a puzzle whose length puts it more than `slack` off.
  std::optional<Puzzle> examine(const Position& position, int slack, const Budget& whole) {
    const auto wanted = [&](Aim::Kind goal) { return !wish_.motif || goal_of(*wish_.motif) == goal; };
    const auto moves_at = [](int difficulty) { return std::max(difficulty, 0) / Puzzle::grade + 1; };
    int fewest = std::max(wish_.moves, 1);
    int most = wish_.moves > 0 ? wish_.moves : wish_.most_moves;
    if (wish_.difficulty) {
      most = std::min(most, moves_at(*wish_.difficulty + slack));
      fewest = std::min(most, moves_at(*wish_.difficulty - slack));
    }
    Budget budget = whole.part(1, nodes_a_move * std::max(most, 2));
    auto puzzle = wanted(Aim::Kind::win) ? examiner_.win(position, fewest, most, budget) : std::nullopt;
    if (!puzzle && wish_.moves == 0 && wanted(Aim::Kind::save))
      puzzle =
          examiner_.save(position, fewest, most, wish_.certain ? Rigour::certain : Rigour::clear, budget);
    gave_up_ = gave_up_ || budget.spent();
    return puzzle && suits(*puzzle) ? puzzle : std::nullopt;
  }

  [[nodiscard]] bool suits(const Puzzle& puzzle) const {
    // A guess between two cells shows no idea.
    const std::size_t choices = puzzle.position.legal_moves().size();
    if (wish_.motif && (puzzle.motif != wish_.motif || choices <= 2)) return false;
    return puzzle.solutions.size() < choices;
  }

  [[nodiscard]] int distance(const Puzzle& puzzle) const {
    return std::abs(puzzle.difficulty - wish_.difficulty.value_or(puzzle.difficulty));
  }

  Puzzle whole_game() {
    Position position(rules_);
    if (wish_.motif == Motif::moving_second) position.play(random_.pick(position.legal_moves()));
    return examiner_.draw(position, examiner_.budget(most_nodes, stop_));
  }

  static constexpr int any_slack = Aim::most_moves * Puzzle::grade;

  Engine& engine_;
  Rules rules_;
  const Wish& wish_;
  Random& random_;
  std::stop_token stop_;
  Examiner examiner_;
  std::map<Fingerprint, int> seen_;  ///< When each came last, by `clock_`.
  int clock_ = 0;
  int played_ = 0;
  std::vector<Puzzle> round_;
  std::size_t turn_ = 0;
  bool gave_up_ = false;  ///< Some position was too hard.
};

}  // namespace

std::optional<Shortage> compose_puzzles(Engine& engine, const Rules& rules, const Wish& wish, Random& random,
                                        const std::stop_token& stop,
                                        const std::function<bool(Puzzle)>& take) {
  if (!rules.facts().marks_vanish && 2 * wish.moves - 1 > rules.cell_count()) return Shortage::none_exists;
  Composer composer(engine, rules, wish, random, stop);
  while (auto puzzle = composer.next()) {
    if (!take(*std::move(puzzle))) return std::nullopt;
  }
  return composer.shortage();
}

}  // namespace tictactoe
