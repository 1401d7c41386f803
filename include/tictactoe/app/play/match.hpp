#pragma once

#include "tictactoe/app/play/coached.hpp"

namespace tictactoe {

/// The session's game, played by whoever sits at it and saved at every change.
class Match : public Coached {
 public:
  using Coached::Coached;

  [[nodiscard]] virtual bool can_undo() const { return table_.session.can_undo(); }
  void undo();
  void redo();

  [[nodiscard]] const Position& position() const override { return table_.session.position(); }
  [[nodiscard]] bool awaits_person() const override;
  std::optional<Phrase> play(Cell cell, Actor actor) override;
  [[nodiscard]] std::optional<Cell> reply() const override { return reply_; }
  [[nodiscard]] std::optional<Question> question() const override;
  void hear(const Question& question, const Answer& answer) override;
  [[nodiscard]] std::unique_ptr<Activity> next() const override;

 protected:
  [[nodiscard]] Commentary comment(Viewpoint view) const override;
  virtual void changed(Event::Kind how);

 private:
  std::optional<Cell> reply_;
};

}  // namespace tictactoe
