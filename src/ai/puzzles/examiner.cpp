#include "ai/puzzles/examiner.hpp"

#include "ai/driver/forced_move.hpp"
#include "ai/puzzles/motifs.hpp"

namespace tictactoe {
namespace {

/// A loss in up to so many moves is found by the mate search, and a longer one by the engine.
constexpr int short_loss = 3;
constexpr std::uint64_t proof_nodes = 20'000;
/// The share of a budget for the look that comes before a search.
constexpr double look_share = 0.02;
/// With more moves than this that do not soon lose, there is no danger to speak of.
constexpr std::size_t most_escapes = 9;
constexpr std::size_t most_saves = 4;
/// Up to this many cells, the engine proves a position at once.
constexpr int tiny_board = 16;

/// Longer is harder. So are few solutions among many moves, and an idea with no name.
int difficulty_of(const Puzzle& puzzle) {
  constexpr int moves_considered = 12;
  const int choices = std::min(static_cast<int>(puzzle.position.legal_moves().size()), moves_considered);
  const int misses = std::max(choices - static_cast<int>(puzzle.solutions.size()), 0);
  const bool nameless = puzzle.motif == Motif::look_ahead || puzzle.motif == Motif::defence;

  return Puzzle::grade * (puzzle.aim.moves - 1) + 70 * misses / moves_considered + (nameless ? 30 : 0);
}

/// Whether the move only puts the danger off, with a threat that must be answered.
bool delays(const Position& position, Cell move) {
  return !position.rules().facts().small_boards && !threats(position.after(move), position.turn()).empty();
}

}  // namespace

std::optional<Puzzle> Examiner::win(const Position& position, int fewest, int most, Budget& budget) {
  if (position.rules().cell_count() <= tiny_board) {
    const Proof proof = driver_.prove(position, budget.part(1, proof_nodes));
    const int length = moves_to_win(proof.best.value);
    if (proof.exact && (proof.best.value.outcome != Outcome::win || length < fewest || length > most))
      return std::nullopt;
  }
  Budget look = budget.part(look_share);
  if (!mates_->promising(position, most, look)) return std::nullopt;
  const auto moves = mates_->shortest(position, position.turn(), most, budget);
  return moves >= fewest ? win_in(position, moves.value_or(0), budget) : std::nullopt;
}

std::optional<Puzzle> Examiner::win_in(const Position& position, int moves, Budget& budget) {
  const Mark side = position.turn();
  Puzzle puzzle{position, {Aim::Kind::win, moves}};
  for (Cell move : position.legal_moves()) {
    if (mates_->wins(position.after(move), side, moves - 1, budget)) puzzle.solutions.push_back(move);
  }
  puzzle.line = mates_->best_line(position, side, moves, budget);
  if (budget.spent()) return std::nullopt;

  const Play play(position, {puzzle.line.front(), {Outcome::win, static_cast<int>(puzzle.line.size())}});
  const Explanation plain{.reason = Reason::forced_win, .count = moves};
  puzzle.why = play.wins_at_once() ? Explanation{.reason = Reason::win, .lines = play.after.final_lines()}
                                   : kit_for(position.rules()).attack(play).value_or(plain);
  puzzle.why.move = play.move;
  puzzle.motif = winning_motif(puzzle);
  puzzle.difficulty = difficulty_of(puzzle);
  return puzzle;
}

std::optional<Examiner::Sifted> Examiner::sift(const Position& position, int most, Budget& budget) {
  Sifted sifted;
  for (Cell move : mates_->natural_moves(position)) {
    const auto moves = mates_->shortest(position.after(move), opponent(position.turn()), short_loss, budget);
    moves ? sifted.losses.push_back({move, *moves}) : sifted.escapes.push_back(move);
    if (moves > most || sifted.escapes.size() > most_escapes) return std::nullopt;
  }
  return sifted;
}

std::optional<Puzzle> Examiner::save(const Position& position, int fewest, int most, Rigour rigour,
                                     Budget& budget) {
  auto sifted = sift(position, most, budget);
  if (!sifted) return std::nullopt;
  std::vector<Loss>& losses = sifted->losses;
  if (position.rules().cell_count() > tiny_board) {
    const auto long_enough = [&](Loss loss) { return loss.moves >= std::min(fewest, short_loss); };
    const auto unclear = [&](Cell move) { return rigour == Rigour::clear && delays(position, move); };
    if (std::ranges::none_of(losses, long_enough) || std::ranges::any_of(sifted->escapes, unclear))
      return std::nullopt;
  }

  Puzzle puzzle{position, {Aim::Kind::save}};
  for (Cell move : sifted->escapes) {
    const Value value = value_of(position, move, budget.part(1, proof_nodes));
    if (value.outcome == Outcome::win || value.plies / 2 > most) return std::nullopt;
    value.outcome == Outcome::loss ? losses.push_back({move, value.plies / 2})
                                   : puzzle.solutions.push_back(move);
    puzzle.certain = puzzle.certain && value.outcome != Outcome::unknown;
    if (rigour == Rigour::certain && !puzzle.certain) return std::nullopt;
    if (rigour != Rigour::unrefuted && puzzle.solutions.size() > most_saves) return std::nullopt;
  }
  if (losses.empty() || puzzle.solutions.empty()) return std::nullopt;
  puzzle = finish_save(std::move(puzzle), losses, budget);
  return budget.spent() ? std::nullopt : std::optional(std::move(puzzle));
}

Puzzle Examiner::finish_save(Puzzle puzzle, const std::vector<Loss>& losses, Budget& budget) {
  const Position& position = puzzle.position;
  const Mark other = opponent(position.turn());
  puzzle.aim.moves = std::max(std::ranges::max(losses, {}, &Loss::moves).moves, 1);
  puzzle.line = {puzzle.solutions.front()};
  std::ranges::sort(puzzle.solutions, {}, [&](Cell cell) { return position.rules().index(cell); });

  // In Ultimate, a move that sends the opponent to the win shows more than one that frees them.
  const Loss worst = std::ranges::min(losses, {}, [&](Loss loss) {
    return std::pair(loss.moves,
                     position.rules().facts().small_boards && !position.after(loss.move).required_board());
  });
  if (worst.moves <= short_loss)
    puzzle.danger = mates_->best_line(position.after(worst.move), other, worst.moves, budget);
  puzzle.danger.insert(puzzle.danger.begin(), worst.move);
  puzzle.why = {.reason = Reason::holds_draw, .move = puzzle.line.front()};
  for (const Threat& threat : threats(position, other)) puzzle.why.lines.push_back(threat.line);
  puzzle.motif = saving_motif(puzzle, losses);
  puzzle.difficulty = difficulty_of(puzzle);
  return puzzle;
}

Puzzle Examiner::draw(const Position& position, const Budget& budget) {
  const auto safe = [&](const Position& game, std::vector<Cell> moves) {
    std::erase_if(moves, [&](Cell move) { return value_of(game, move, budget).outcome == Outcome::loss; });
    return moves;
  };
  Puzzle puzzle{position, {Aim::Kind::draw}, safe(position, position.legal_moves())};
  for (Position game = position; !game.over(); game.play(puzzle.line.back())) {
    const std::vector<Cell> moves = mates_->natural_moves(game);
    const std::vector<Cell> good = safe(game, moves);
    puzzle.line.push_back(good.empty() ? moves.front() : good.front());  // It is empty only after a stop.
  }
  puzzle.motif = position.turn() == Mark::x ? Motif::moving_first : Motif::moving_second;
  puzzle.why = {.reason = Reason::holds_draw, .move = puzzle.line.front()};
  return puzzle;
}

Value Examiner::value_of(const Position& position, Cell move, const Budget& budget) {
  const Position next = position.after(move);
  return next.over() ? value_of_ending(next) : before(driver_.prove(next, budget).best.value);
}

}  // namespace tictactoe
