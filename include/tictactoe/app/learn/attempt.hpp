#pragma once

#include "tictactoe/app/play/commentary.hpp"

namespace tictactoe {

/// One puzzle on the board, from its first move to its goal.
class Attempt {
 public:
  enum class Stage : std::uint8_t {
    choosing,   ///< The player is to move.
    defending,  ///< The move was right, and the opponent is to answer.
    judging,    ///< The move was no solution, and the engine has yet to say why.
    wrong,
    slower,  ///< The move wins too, but not in time.
    solved,
  };
  /// The hints, each of which says more.
  enum class Help : std::uint8_t { none, idea, cell, line };

  explicit Attempt(Puzzle puzzle) : puzzle_(std::move(puzzle)), step_(puzzle_), position_(puzzle_.position) {}

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] Stage stage() const { return stage_; }
  [[nodiscard]] Help help() const { return help_; }
  [[nodiscard]] bool missed() const { return stage_ == Stage::wrong || stage_ == Stage::slower; }
  /// Where the player chooses now, or chose last.
  [[nodiscard]] const Position& choice() const { return step_.position; }
  [[nodiscard]] std::optional<Cell> reply() const { return defence_; }
  [[nodiscard]] Commentary commentary(Viewpoint view) const;

  /// A legal move from choice().
  void play(Cell cell);
  void play_reply();
  /// Back to choice().
  void take_back();
  void hint();

  [[nodiscard]] std::optional<Question> question() const;
  void hear(const Answer& answer);

 private:
  [[nodiscard]] Commentary prompt(Viewpoint view) const;
  [[nodiscard]] Commentary refutation(Viewpoint view) const;

  Puzzle puzzle_;
  Puzzle step_;  ///< What is left of it.
  Position position_;
  Stage stage_ = Stage::choosing;
  Help help_ = Help::none;
  std::optional<Cell> defence_;
  std::optional<Puzzle> rest_;  ///< After the defence.
  Judgement judgement_;
};

}  // namespace tictactoe
