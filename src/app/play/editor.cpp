#include "tictactoe/app/play/editor.hpp"

#include "tictactoe/core/notation.hpp"

namespace tictactoe {

Editor::Editor(Table& table, const Position& from) : Activity(table), position_(from.rules()) {
  Setup setup{.turn = from.turn()};
  for (Cell cell : from.rules().cells()) {
    if (from.at(cell) != Mark::none) setup.of(from.at(cell)).push_back(cell);
  }
  set(setup);
}

std::optional<Phrase> Editor::fault() const {
  try {
    return set_up(position_.rules(), position_.setup()).over() ? std::optional<Phrase>("setup.full")
                                                               : std::nullopt;
  } catch (const InputError&) {
    return "setup.has_line";  // Its cells are distinct and on the board.
  }
}

void Editor::pass_turn() {
  Setup setup = position_.setup();
  setup.turn = opponent(setup.turn);
  set(setup);
}

void Editor::clear() { set({}); }

Commentary Editor::commentary(Viewpoint /*view*/) const {
  const auto wrong = fault();
  return {{"button.setup", wrong.value_or("setup.text"), wrong ? Tone::mistake : Tone::plain}};
}

std::optional<Phrase> Editor::play(Cell cell, Actor /*actor*/) {
  Setup setup = position_.setup();
  if (std::erase(setup.x, cell) + std::erase(setup.o, cell) == 0) setup.of(brush_).push_back(cell);
  set(setup);
  return std::nullopt;
}

void Editor::set(const Setup& setup) { position_ = Position(position_.rules(), setup); }

}  // namespace tictactoe
