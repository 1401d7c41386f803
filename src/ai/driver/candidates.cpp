#include "ai/driver/candidates.hpp"

#include <tuple>

#include "ai/diagram.hpp"
#include "ai/driver/forced_move.hpp"

namespace tictactoe {

Candidates::Candidates(Position& position) : rules_(position.rules()), symmetries_(position) {
  const Diagram diagram(position);
  for (Cell move : position.legal_moves()) {
    if (symmetries_.representative(move) != move) continue;
    const auto lines =
        std::ssize(diagram.open_lines(move, Mark::x)) + std::ssize(diagram.open_lines(move, Mark::o));
    all_.push_back({move, static_cast<int>(rules_.facts().line_loses ? -lines : lines)});
    all_.back().learn(value_at_once(position, move), true);
  }
}

Candidate& Candidates::operator[](Cell move) {
  return *std::ranges::find(all_, symmetries_.representative(move), &Candidate::move);
}

Candidate& Candidates::prefer(const Progress& choice) {
  constexpr std::size_t longest_line = 10;  // Further on, a search has barely looked.
  Candidate& chosen = (*this)[choice.move];
  chosen.learn(choice.value, false);
  chosen.estimate = choice.estimate;
  chosen.line = symmetries_.represent(choice.line);
  chosen.line.resize(std::min(chosen.line.size(), longest_line));
  int preference = Rules::max_cells;
  for (const Candidate& earlier : all_) {
    if (earlier.preference == 0) continue;
    --preference;
    if (earlier.unknown())
      chosen.estimate.chances = std::min(chosen.estimate.chances, earlier.estimate.chances);
  }
  chosen.preference = preference;
  return chosen;
}

int Candidates::unknown_count() const {
  return static_cast<int>(std::ranges::count_if(all_, &Candidate::unknown));
}

std::vector<const Candidate*> Candidates::best(std::size_t count) const {
  const auto merit = [&](const Candidate* each) {
    return std::tuple(rank(each->value), each->unseen() ? 0 : each->choice().chances, each->preference,
                      each->open_lines, -remoteness(rules_, each->move), -rules_.index(each->move));
  };
  std::vector<const Candidate*> sorted;
  sorted.reserve(all_.size());
  for (const Candidate& each : all_) sorted.push_back(&each);
  const auto last = sorted.begin() + static_cast<std::ptrdiff_t>(std::min(count, sorted.size()));
  std::ranges::partial_sort(sorted, last, std::greater(), merit);
  return {sorted.begin(), last};
}

std::vector<Cell> Candidates::moves_of(const Candidate& candidate) const {
  std::vector<Cell> moves = symmetries_.images(candidate.move);
  std::ranges::sort(moves);
  moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
  return moves;
}

}  // namespace tictactoe
