#include "gui/viewport.hpp"

#include <array>
#include <cmath>

namespace tictactoe {
namespace {

/// For each shape, the size past which the design grows instead of spreading.
constexpr std::array<Point, 3> design_sizes{{{920, 640}, {680, 680}, {480, 820}}};

/// And the size below which it shrinks: a small phone either way round, or the smallest window.
constexpr std::array<Point, 3> least_sizes{{{620, 360}, {480, 480}, {360, 640}}};

Point as_point(SDL_Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

}  // namespace

Shape Viewport::shape() const {
  if (units_.x * 100 >= units_.y * 130) return Shape::wide;
  return units_.x * 100 <= units_.y * 75 ? Shape::tall : Shape::square;
}

Point Viewport::least_size() const { return least_sizes.at(static_cast<std::size_t>(shape())); }

float Viewport::zoom() const {
  const Point size = as_point(units_);
  const Point design = design_sizes.at(static_cast<std::size_t>(shape()));
  const Point least = least_size();
  const float squeeze = std::clamp(std::min(size.x / least.x, size.y / least.y), 0.25F, 1.0F);
  return std::max(squeeze, std::min(size.x / design.x, size.y / design.y));
}

Box Viewport::box() const {
  const Point size = in_points(units_);
  return {0, 0, std::max(size.x, least_size().x), std::max(size.y, least_size().y)};
}

float Viewport::scale() const { return zoom() * as_point(pixels_).x / as_point(units_).x; }

Point Viewport::in_points(SDL_Point units) const { return as_point(units) * (1 / zoom()); }

SDL_Rect Viewport::in_units(Box box) const {
  const auto units = [this](float points) { return static_cast<int>(std::lround(points * zoom())); };
  return {units(box.left), units(box.top), units(box.width), units(box.height)};
}

}  // namespace tictactoe
