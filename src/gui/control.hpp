#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gui/keys.hpp"
#include "gui/painter.hpp"

namespace tictactoe {

inline constexpr float gap = 8;
inline constexpr float corner_radius = 10;
inline constexpr float least_button_height = 40;

enum class Look : std::uint8_t {
  button,
  primary,  ///< The button that most players want.
  tool,     ///< A bare icon.
  chooser,  ///< A label, and a value between two arrows.
  board,    ///< It only takes the focus; its scene draws it.
};

struct Range {
  int least = 0;
  int most = 0;
  int step = 1;
};

struct ChooserParts {
  Box label, back, value, forward;
};

/// Something to press. Drawing, hit tests, the focus, shortcuts and the log all work from the same list.
struct Control {
  std::string name;
  Phrase label;
  /// Takes the direction: a chooser's is -1 or 1, anything else's is 1.
  std::function<void(int)> act;
  Look look = Look::button;
  Key shortcut = Key::none;
  Icon icon = Icon::none;
  bool enabled = true;
  bool on = false;
  std::optional<Phrase> value = {};  ///< A chooser's choice, or a line under a button's label.
  bool at_first = false;             ///< The chooser goes no further back.
  bool at_last = false;
  float share = 1;  ///< Of its row's width.
  Box box = {};

  /// Labelled from the catalogue by its name.
  static Control button(const std::string& name, Key shortcut, const std::function<void()>& act);
  static Control chooser(const std::string& name, Phrase value, std::function<void(int)> step);
  /// A chooser that stops at either end of its range.
  static Control number(const std::string& name, int value, Range range, const std::function<void(int)>& set);

  [[nodiscard]] Control as(Look other, Icon with = Icon::none) const;
  [[nodiscard]] Control only_if(bool possible) const;

  [[nodiscard]] ChooserParts parts() const;
  /// The direction that a click here means.
  [[nodiscard]] int direction_at(Point point) const;
};

using Controls = std::vector<Control>;

/// Adds controls side by side across a box. Icons are square, and the rest share what is left.
void add_row(Controls& controls, Box box, Controls row);

/// The item so many places from `current`, going round. From one that is not listed, the first or last.
template <class Item>
Item stepped(const std::vector<Item>& items, const std::type_identity_t<Item>& current, int step) {
  const auto found = std::ranges::find(items, current);
  if (found == items.end()) return step > 0 ? items.front() : items.back();
  return items[(found - items.begin() + std::ssize(items) + step) % std::ssize(items)];
}

}  // namespace tictactoe
