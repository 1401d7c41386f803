#pragma once

#include "tictactoe/app/play/match.hpp"

namespace tictactoe {

/// A match from just before a mistake. It goes on only once a better move is found.
class Retry final : public Match {
 public:
  /// The session stands before the mistake.
  Retry(Table& table, Cell mistake, Judgement judgement)
      : Match(table), ply_(position().move_count()), mistake_(mistake), known_(std::move(judgement)) {}

  /// The move on the board has been found wanting, and another may be tried in its place.
  [[nodiscard]] bool failed() const { return judgement_ && judgement_->better; }

  [[nodiscard]] bool can_undo() const override { return position().move_count() > ply_; }
  [[nodiscard]] bool awaits_person() const override { return !held() && Match::awaits_person(); }
  std::optional<Phrase> play(Cell cell, Actor actor) override;
  [[nodiscard]] std::optional<Question> question() const override;
  void hear(const Question& question, const Answer& answer) override;
  [[nodiscard]] std::unique_ptr<Activity> next() const override;

 private:
  [[nodiscard]] Commentary comment(Viewpoint view) const override;
  void changed(Event::Kind how) override;
  /// The move that was tried is not, or not yet, known to be right.
  [[nodiscard]] bool held() const { return position().move_count() == ply_ + 1 && (!judgement_ || failed()); }
  void judge(Judgement judgement);

  int ply_;
  Cell mistake_;
  Judgement known_;                     ///< Of the mistake.
  std::optional<Judgement> judgement_;  ///< Of the move that was tried.
};

}  // namespace tictactoe
