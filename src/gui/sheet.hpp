#pragma once

#include "gui/board/board_view.hpp"
#include "gui/control.hpp"

namespace tictactoe {

struct Label {
  Phrase text;
  Box box;
  TextStyle style = {};
  Colour Theme::*colour = &Theme::ink;
};

/// Something said, on a card at the top of `room` that is as tall as the words need.
struct Card {
  std::optional<Phrase> heading;
  Phrase text;
  Box room;
  Tone tone = Tone::plain;
  bool urgent = false;  ///< A notice or a refusal.
  float progress = 1;   ///< Of the work that it reports.
};

/// A picture that is no board, and what it says to someone who cannot see it.
struct Art {
  std::function<void(const Painter&)> draw;
  std::optional<Phrase> meaning = {};
};

/// All that a scene shows, as data, in the order that it is painted.
struct Sheet {
  std::optional<Board> board;
  bool board_in_play = false;  ///< Its cells can be pressed.
  std::vector<Art> art;
  std::vector<Label> labels;
  Controls controls;  ///< In the order that the focus visits them. It starts on the first.
  std::optional<Card> card;
};

}  // namespace tictactoe
