#pragma once

#include <map>

#include "tictactoe/app/play/coached.hpp"

namespace tictactoe {

/// The session's game as it stands, to step through and to try other moves in. Those are kept as variations,
/// and the game itself does not change.
class Lookback final : public Coached {
 public:
  explicit Lookback(Table& table);

  [[nodiscard]] const Position& end() const { return end_; }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Review& review() const { return review_; }
  /// How many moves the review has reached, from the last back.
  [[nodiscard]] int judged() const { return judged_; }
  /// From 0 to 1.
  [[nodiscard]] float share_reviewed() const;
  /// Until the player looks back, there is only the result.
  [[nodiscard]] bool opened() const { return opened_; }
  /// How many of the moves on the board are the game's own.
  [[nodiscard]] int game_moves() const;
  [[nodiscard]] bool exploring() const { return game_moves() < game_.cursor(); }
  /// The moves that have been tried in the position in view, other than the game's own.
  [[nodiscard]] std::vector<Cell> variations() const;
  /// After how many of the game's moves a variation begins.
  [[nodiscard]] const std::vector<int>& forks() const { return forks_; }
  /// The index of the mistake in view, or else of the player's last.
  [[nodiscard]] std::optional<int> mistake() const;

  /// At the move that the coach speaks of first.
  void open();
  /// Along the line in view.
  void seek(int ply);
  /// To the game's own position after so many moves.
  void seek_in_game(int ply);
  /// To the move that made the mark on this cell, if one did.
  void seek_to_mark(Cell cell);
  /// To where the moves that were tried left the game.
  void return_to_game() { seek_in_game(game_moves()); }

  [[nodiscard]] const Position& position() const override { return game_.position(); }
  std::optional<Phrase> play(Cell cell, Actor actor) override;
  [[nodiscard]] std::optional<Question> question() const override;
  void hear(const Question& question, const Answer& answer) override;

 private:
  [[nodiscard]] Commentary comment(Viewpoint view) const override;
  [[nodiscard]] Commentary comment_on_try(Viewpoint view) const;
  [[nodiscard]] Commentary comment_on_move(Viewpoint view, std::optional<int> key) const;
  /// With the estimate of the latest search, so that it agrees with the best moves beside it.
  [[nodiscard]] Judgement updated(Judgement judgement) const;
  void find_forks();
  [[nodiscard]] Remark progress_remark() const;
  void follow_game(Game& game, int ply) const;

  Game game_;
  Position end_;
  Review review_;
  std::vector<int> forks_;
  int judged_ = 0;
  bool reviewed_;
  bool opened_;
  bool seeking_key_move_ = false;                 ///< The review has yet to name it.
  std::map<std::vector<Cell>, Judgement> tried_;  ///< By the moves up to and with the one judged.
};

}  // namespace tictactoe
