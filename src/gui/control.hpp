#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gui/keys.hpp"
#include "gui/paint/icons.hpp"
#include "gui/painter.hpp"

namespace tictactoe {

inline constexpr float gap = 8;
inline constexpr float corner_radius = 12;
/// No button is smaller, either way.
inline constexpr float finger = 44;

enum class Look : std::uint8_t {
  button,   ///< A picture and a label: side by side, or in a narrow one above each other.
  primary,  ///< The same, for the button that most players want.
  tile,     ///< A large picture above a label.
  row,      ///< An entry in a list.
  tool,     ///< A bare icon.
  chooser,  ///< A label and a value between two arrows.
  board,    ///< It only takes the focus.
};

struct Range {
  int least = 0;
  int most = 0;
  int step = 1;
};

/// Something to press. Drawing, hit tests, the focus, shortcuts, the log and a screen reader all work from
/// it.
struct Control {
  std::string name;
  Phrase label;
  /// Takes the direction: a chooser's is -1 or 1, and anything else's 1, or 0 as the arrows reach it in a
  /// group.
  std::function<void(int)> act;
  Look look = Look::button;
  Key shortcut = Key::none;
  Icon icon = Icon::none;
  std::function<void(const Painter&, Box)> picture = {};  ///< In the icon's place.
  bool enabled = true;
  bool on = false;
  /// Just one of a group is on. The focus stops there, and Left and Right choose another.
  std::string_view group = {};
  std::optional<Phrase> value = {};  ///< A chooser's choice, or a line under the label.
  bool at_first = false;             ///< The chooser goes no further back.
  bool at_last = false;
  float share = 1;  ///< Of its row's width.
  Box box = {};

  /// Labelled from the catalogue by its name.
  static Control button(const std::string& name, Icon icon, Key shortcut, const std::function<void()>& act);
  static Control chooser(const std::string& name, Phrase value, std::function<void(int)> step);
  /// A chooser that stops at either end of its range.
  static Control number(const std::string& name, int value, Range range, const std::function<void(int)>& set);

  [[nodiscard]] Control as(Look other) const;
  [[nodiscard]] Control only_if(bool possible) const;
  /// The direction that a click here means.
  [[nodiscard]] int direction_at(Point point) const {
    return look == Look::chooser && point.x < box.left + 1.3F * finger ? -1 : 1;
  }
};

using Controls = std::vector<Control>;

/// Adds controls side by side across a box, each as wide as its share.
void add_row(Controls& controls, Box box, Controls row, float space = gap);
/// Adds controls in rows of equal cells.
void add_grid(Controls& controls, Box box, Controls cells, int columns, float space = gap);
/// Adds bare icons, in as few rows as a finger allows.
void add_tools(Controls& controls, Box box, Controls tools);

/// The item so many places from `current`, going round. From one that is not listed, the first or last.
template <class Item>
Item stepped(const std::vector<Item>& items, const std::type_identity_t<Item>& current, int step) {
  const auto found = std::ranges::find(items, current);
  if (found == items.end()) return step > 0 ? items.front() : items.back();
  return items[(found - items.begin() + std::ssize(items) + step) % std::ssize(items)];
}

}  // namespace tictactoe
