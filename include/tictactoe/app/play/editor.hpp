#pragma once

#include "tictactoe/app/play/activity.hpp"

namespace tictactoe {

/// Setting up a position. Nothing is kept until it is analysed or played.
class Editor final : public Activity {
 public:
  /// It starts with the marks and the turn of `from`.
  Editor(Table& table, const Position& from);

  /// Why play cannot start from the position as it stands.
  [[nodiscard]] std::optional<Phrase> fault() const;

  void choose_brush(Mark mark) { brush_ = mark; }
  void pass_turn();
  void clear();

  [[nodiscard]] const Position& position() const override { return position_; }
  [[nodiscard]] std::optional<Mark> player() const override { return std::nullopt; }
  [[nodiscard]] bool awaits_person() const override { return true; }
  [[nodiscard]] Mark mark_in_hand() const override { return brush_; }
  [[nodiscard]] Commentary commentary(Viewpoint view) const override;
  /// Puts the brush's mark on an empty cell, and takes any mark off.
  std::optional<Phrase> play(Cell cell, Actor actor) override;

 private:
  void set(const Setup& setup);

  Position position_;
  Mark brush_ = Mark::x;
};

}  // namespace tictactoe
