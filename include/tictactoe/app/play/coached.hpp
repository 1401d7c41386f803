#pragma once

#include "tictactoe/app/play/activity.hpp"

namespace tictactoe {

/// A kind of play in which a hint and the outcomes can be asked for.
class Coached : public Activity {
 public:
  using Activity::Activity;

  void ask_for_hint() { hint_wanted_ = awaits_person(); }
  void toggle_outcomes() { table_.outcomes_shown = !table_.outcomes_shown; }
  [[nodiscard]] bool outcomes_shown() const { return table_.outcomes_shown; }
  /// About the position in view, once it has come.
  [[nodiscard]] const std::optional<Advice>& advice() const { return advice_; }
  [[nodiscard]] const std::optional<Progress>& progress() const { return progress_; }

  [[nodiscard]] Commentary commentary(Viewpoint view) const final;
  [[nodiscard]] std::optional<Question> question() const override;
  void hear(const Question& question, const Answer& answer) override;

 protected:
  /// What there is to say unasked.
  [[nodiscard]] virtual Commentary comment(Viewpoint view) const = 0;
  /// Nothing once there is advice, or if none can be given.
  [[nodiscard]] std::optional<Question> advice_question() const;
  /// Call when the position in view has changed.
  void forget_advice();

 private:
  bool hint_wanted_ = false;
  std::optional<Progress> progress_;
  std::optional<Advice> advice_;
};

}  // namespace tictactoe
