#pragma once

#include "ai/geometry.hpp"
#include "ai/searcher.hpp"

namespace tictactoe {

/// What is known and thought of a move, which also stands for its mirror images.
struct Candidate {
  Cell move = {};
  int open_lines = 0;  ///< Through its cell, for either side; negative where lines lose.
  Value value = {};
  bool exact = false;
  /// How it looked to the search that chose it. The first to be chosen has the highest `preference`.
  int preference = 0;
  Estimate estimate = {};
  std::vector<Cell> line = {};

  [[nodiscard]] bool unknown() const { return !value.known(); }
  [[nodiscard]] bool unseen() const { return unknown() && preference == 0; }
  [[nodiscard]] Choice choice() const { return {move, value, chances_of(value, estimate)}; }

  /// Keeps the tighter of what was known and what is now proven.
  void learn(Value proven, bool proven_exact) {
    if (exact || !at_least_as_tight(proven, value)) return;
    value = proven;
    exact = proven_exact || proven.outcome == Outcome::draw;
  }
};

/// The moves of an unfinished position, with the values of those that end the game.
class Candidates {
 public:
  /// The position is played on and restored.
  explicit Candidates(Position& position);

  [[nodiscard]] auto begin() { return all_.begin(); }
  [[nodiscard]] auto end() { return all_.end(); }
  Candidate& operator[](Cell move);
  /// Takes in a search's choice, which ranks after its earlier ones.
  Candidate& prefer(const Progress& choice);

  [[nodiscard]] int unknown_count() const;
  /// Up to so many, the best first: by proof, then by estimate, then by how they look on the board.
  [[nodiscard]] std::vector<const Candidate*> best(std::size_t count) const;
  [[nodiscard]] const Candidate& best() const { return *best(1).front(); }
  /// The candidate's move, and then its mirror images.
  [[nodiscard]] std::vector<Cell> moves_of(const Candidate& candidate) const;

 private:
  Rules rules_;
  Symmetries symmetries_;
  std::vector<Candidate> all_;
};

}  // namespace tictactoe
