#include "gui/paint/canvas.hpp"

#include <cmath>

#include <fmt/format.h>

namespace tictactoe {

void Canvas::begin(SDL_Point pixels, float scale, Colour background) {
  std::erase_if(masks_, [&](const auto& entry) { return entry.second.use_count() == 1 || scale != scale_; });
  asked_for_.clear();
  frame_ = {pixels, background, {}};
  scale_ = scale;
}

int Canvas::pixels(float points) const { return static_cast<int>(std::lround(points * scale_)); }

template <class Make>
std::shared_ptr<const Mask> Canvas::cached(std::string key, Make make) {
  std::shared_ptr<const Mask>& mask = masks_[std::move(key)];
  if (!mask) mask = std::make_shared<const Mask>(make());
  return asked_for_.emplace_back(mask);
}

void Canvas::outline(Box box, float radius, float thickness, Colour colour) {
  const int width = pixels(box.width);
  const int height = pixels(box.height);
  if (width <= 0 || height <= 0) return;
  const auto mask =
      cached(fmt::format("box {} {} {} {}", width, height, pixels(radius), pixels(thickness)),
             [&] { return box_mask(width, height, static_cast<float>(pixels(radius)), pixels(thickness)); });
  frame_.stamps.push_back({mask, pixels(box.left), pixels(box.top), colour});
}

void Canvas::ink(const Drawing& drawing, Point origin, Colour colour) {
  std::string key = "ink";
  for (const Stroke& stroke : drawing) {
    key.append(reinterpret_cast<const char*>(stroke.data()), stroke.size() * sizeof(Nib)).push_back('/');
  }
  const auto mask = cached(std::move(key), [&] { return drawing_mask(drawing, scale_); });
  frame_.stamps.push_back({mask, pixels(origin.x), pixels(origin.y), colour});
}

SetText Canvas::set(const std::string& text, Box room, TextStyle style) {
  const SDL_Point size{pixels(room.width), pixels(room.height)};
  const auto mask = cached(fmt::format("text {} {} {} {} {} {}", size.x, size.y, pixels(style.size),
                                       style.bold, static_cast<int>(style.align), text),
                           [&] { return typesetter_.set(text, style, size, scale_); });
  return {mask, static_cast<float>(mask->bounds.w) / scale_, static_cast<float>(mask->bounds.h) / scale_};
}

void Canvas::put(const SetText& text, Point top_left, Colour colour) {
  frame_.stamps.push_back({text.mask, pixels(top_left.x), pixels(top_left.y), colour});
}

void Canvas::write(const std::string& text, Box box, TextStyle style, Colour colour) {
  const SetText block = set(text, box, style);
  const float left = box.left + (box.width - block.width) * static_cast<float>(style.align) / 2;
  put(block, {left, box.centre().y - block.height / 2}, colour);
}

}  // namespace tictactoe
