#include "ai/levels/traps.hpp"

#include <utility>

namespace tictactoe {
namespace {

constexpr std::size_t most_empty_cells = 10;
/// Prospects this close to the best count as equal, so that games vary.
constexpr float tolerance = 0.005F;

/// How a game stands for the side that sets the traps.
struct Prospect {
  int rank = 0;      ///< With best play: above 0 for a win and below for a loss, the further the sooner.
  float score = -1;  ///< Against random play: a win is 1 and a draw half. Negative until it is known.

  [[nodiscard]] std::pair<int, float> merit() const { return {rank, score}; }
};

struct Option {
  Cell move;
  Prospect prospect;
};

std::vector<Cell> about_the_best(const std::vector<Option>& options) {
  const auto merit = [](const Option& option) { return option.prospect.merit(); };
  const Prospect best = std::ranges::max(options, {}, merit).prospect;
  std::vector<Cell> moves;
  for (const auto& [move, prospect] : options) {
    if (prospect.rank == best.rank && prospect.score >= best.score - tolerance) moves.push_back(move);
  }
  return moves;
}

/// The whole remaining game. A position's key has a digit in base three for each cell that is empty at first.
class Tree {
 public:
  explicit Tree(const Position& position)
      : position_(position), setter_(position.turn()), cells_(position.legal_moves()) {
    for (std::size_t index = 0; index < cells_.size(); ++index) places_.push_back(places_.back() * 3);
    known_.resize(places_.back());
  }

  std::vector<Option> options() {
    std::vector<Option> all;
    all.reserve(cells_.size());
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      all.push_back({cells_[index], after(index, 0, static_cast<int>(cells_.size()))});
    }
    return all;
  }

 private:
  Prospect after(std::size_t index, std::size_t key, int empty) {
    key += places_[index] * static_cast<std::size_t>(position_.turn());
    if (known_[key].score < 0) {
      position_.play(cells_[index]);
      known_[key] = position_.over() ? result(empty) : explore(key, empty - 1);
      position_.undo();
    }
    return known_[key];
  }

  [[nodiscard]] Prospect result(int earliness) const {
    if (position_.status() == Status::draw) return {0, 0.5F};
    return position_.status() == won_by(setter_) ? Prospect{earliness, 1} : Prospect{-earliness, 0};
  }

  Prospect explore(std::size_t key, int empty) {
    Prospect chosen{-Rules::max_cells, 0};
    Prospect suffered{Rules::max_cells, 0};
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      if (position_.at(cells_[index]) != Mark::none) continue;
      const Prospect next = after(index, key, empty);
      chosen = std::ranges::max(chosen, next, {}, &Prospect::merit);
      suffered = {std::min(suffered.rank, next.rank),
                  suffered.score + next.score / static_cast<float>(empty)};
    }
    return position_.turn() == setter_ ? chosen : suffered;
  }

  Position position_;
  Mark setter_;
  std::vector<Cell> cells_;
  std::vector<std::size_t> places_{1};
  std::vector<Prospect> known_;
};

float share_of_losses(const Analysis& replies) {
  const auto losses = std::ranges::count_if(
      replies.values, [](const MoveValue& reply) { return reply.value.outcome == Outcome::loss; });
  return losses == 0 ? 0 : static_cast<float>(losses) / static_cast<float>(replies.values.size());
}

}  // namespace

bool fully_searchable(const Position& position) {
  return !position.rules().facts().order_matters() && position.legal_moves().size() <= most_empty_cells;
}

std::vector<Cell> deepest_traps(const Position& position) { return about_the_best(Tree(position).options()); }

std::vector<Cell> nearest_traps(Driver& driver, const Position& position, Cell drawing,
                                const Budget& budget) {
  std::vector<Option> options{{drawing, {}}};
  for (const auto& [move, value] : value_moves(driver, position, budget.part(0.5)).values) {
    if (value.outcome == Outcome::draw && move != drawing) options.push_back({move, {}});
  }
  if (options.size() == 1) return {drawing};
  auto waiting = static_cast<double>(options.size());
  for (auto& [move, prospect] : options) {
    prospect.score = share_of_losses(value_moves(driver, position.after(move), budget.part(1 / waiting--)));
  }
  return about_the_best(options);
}

}  // namespace tictactoe
