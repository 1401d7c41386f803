#pragma once

#include <string>
#include <unordered_map>

#include "gui/paint/frame.hpp"
#include "gui/paint/typesetter.hpp"

namespace tictactoe {

/// Text that is ready to be put somewhere.
struct SetText {
  std::shared_ptr<const Mask> mask;
  float width = 0;
  float height = 0;
};

/// Builds a Frame from shapes given in points. A shape's mask is kept for as long as some frame uses it.
class Canvas {
 public:
  /// `scale` is pixels to the point.
  void begin(SDL_Point pixels, float scale, Colour background);
  [[nodiscard]] const Frame& frame() const { return frame_; }

  void fill(Box box, float radius, Colour colour) { outline(box, radius, 0, colour); }
  /// Along the inside of the box.
  void outline(Box box, float radius, float thickness, Colour colour);
  void ink(const Drawing& drawing, Point origin, Colour colour);

  SetText set(const std::string& text, Box room, TextStyle style);
  void put(const SetText& text, Point top_left, Colour colour);
  /// In the middle of the box's height.
  void write(const std::string& text, Box box, TextStyle style, Colour colour);

  [[nodiscard]] const std::string& last_overflow() const { return typesetter_.last_overflow(); }

 private:
  [[nodiscard]] int pixels(float points) const;
  template <class Make>
  std::shared_ptr<const Mask> cached(std::string key, Make make);

  Typesetter typesetter_;
  std::unordered_map<std::string, std::shared_ptr<const Mask>> masks_;
  std::vector<std::shared_ptr<const Mask>> asked_for_;  ///< In this frame, if only to be measured.
  Frame frame_;
  float scale_ = 1;
};

}  // namespace tictactoe
