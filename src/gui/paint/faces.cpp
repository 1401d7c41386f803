#include "gui/paint/faces.hpp"

#include "gui/paint/pen.hpp"

namespace tictactoe {
namespace {

using namespace pen;

constexpr float contour = 0.026F;
constexpr Point head_centre{0, 0.1F};

Drawing both_sides(const Drawing& left) { return joined(left, mirrored(left)); }

/// A rounded box, whose corners are sharper the higher `squareness` is.
Stroke head(float width, float height, float squareness) {
  return trace(48, [&](float along) {
    const Point round = polar(2 * pi * along, 1);
    const float reach = std::pow(
        std::pow(std::abs(round.x), squareness) + std::pow(std::abs(round.y), squareness), -1 / squareness);
    return Nib{head_centre + Point{round.x * width, round.y * height} * reach, contour};
  });
}

Drawing aerial(Point from, Point to) { return {polyline({from, to}, contour), dot(to, 0.055F)}; }

/// What tells one from another.
Drawing outline(Seat who) {
  if (!who) return {arc({0, 0.04F}, 0.39F, 0, 1, contour)};
  const Drawing box{head(0.37F, 0.32F, 5)};
  const Drawing ears = both_sides({polyline({{-0.44F, 0.03F}, {-0.44F, 0.17F}}, 0.035F)});
  switch (*who) {
    case Level::beginner: return {head(0.33F, 0.31F, 2.4F), arc({0.08F, -0.3F}, 0.1F, 0.35F, 1.05F, contour)};
    case Level::easy: return joined({head(0.35F, 0.31F, 3.2F)}, aerial({0, -0.21F}, {0, -0.38F}));
    case Level::medium: return joined(box, both_sides(aerial({-0.13F, -0.22F}, {-0.2F, -0.39F})));
    case Level::hard:
      return joined(joined(box, ears), joined(aerial({0, -0.22F}, {0, -0.39F}),
                                              both_sides({arc({-0.15F, 0.03F}, 0.125F, 0, 1, 0.02F)})));
    case Level::master: break;
  }
  const Stroke crown = polyline({{-0.24F, -0.23F},
                                 {-0.28F, -0.44F},
                                 {-0.12F, -0.33F},
                                 {0, -0.48F},
                                 {0.12F, -0.33F},
                                 {0.28F, -0.44F},
                                 {0.24F, -0.23F}},
                                contour);
  return joined(joined(box, ears), {crown});
}

Drawing eyes(Mood mood, float size) {
  if (mood == Mood::glad) return both_sides({arc({-0.15F, 0.06F}, 0.06F, 0.5F, 1, contour)});
  const Point glance = mood == Mood::thinking ? Point{0.045F, -0.05F} : Point{};
  return {dot(Point{-0.15F, 0.03F} + glance, size), dot(Point{0.15F, 0.03F} + glance, size)};
}

Drawing mouth(Mood mood) {
  switch (mood) {
    case Mood::thinking:
      return {dot({-0.11F, 0.26F}, 0.03F), dot({0, 0.26F}, 0.03F), dot({0.11F, 0.26F}, 0.03F)};
    case Mood::glad:
      return {arc({0, 0.18F}, 0.14F, 0, 0.5F, contour), polyline({{-0.14F, 0.18F}, {0.14F, 0.18F}}, contour)};
    case Mood::sad: return {arc({0, 0.4F}, 0.16F, 0.63F, 0.87F, contour)};
    default: return {arc({0, 0.12F}, 0.17F, 0.11F, 0.39F, contour)};
  }
}

}  // namespace

Drawing face_drawing(Seat who, Mood mood, float size) {
  const Drawing features = joined(eyes(mood, who == Level::beginner ? 0.065F : 0.045F), mouth(mood));
  // A person's head is higher than a robot's, which leaves room for an aerial.
  return scaled(joined(outline(who), each_nib(features, [&](Nib& nib) { nib.at.y -= who ? 0 : 0.07F; })),
                size);
}

}  // namespace tictactoe
