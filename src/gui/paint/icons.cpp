#include "gui/paint/icons.hpp"

#include "gui/paint/faces.hpp"
#include "gui/paint/pen.hpp"

namespace tictactoe {
namespace {

using namespace pen;

// The pictures are drawn on a grid of a hundred units to the side.
Stroke path(std::initializer_list<Point> points) { return scaled({polyline(points, 100 * fine)}, 0.01F)[0]; }
Stroke curve(Point centre, float distance, float from = 0, float to = 1) {
  return arc(centre * 0.01F, distance / 100, from, to);
}
Stroke spot(Point at, float radius) { return dot(at * 0.01F, radius / 100); }

Stroke loudspeaker() {
  return path({{-42, -13}, {-24, -13}, {0, -34}, {0, 34}, {-24, 13}, {-42, 13}, {-42, -13}});
}
Stroke tray() { return path({{-36, 8}, {-36, 36}, {36, 36}, {36, 8}}); }
Drawing chevron() { return {path({{10, -24}, {-12, 0}, {10, 24}})}; }

Drawing hook() {
  return {path({{-16, -34}, {-36, -14}, {-16, 6}}), path({{-36, -14}, {12, -14}}),
          curve({12, 10}, 24, -0.25F, 0.25F), path({{12, 34}, {-8, 34}})};
}

Stroke star() {
  return trace(10, [](float along) {
    const bool tip = std::lround(along * 10) % 2 == 0;
    return Nib{polar((2 * along - 0.5F) * pi, tip ? 0.43F : 0.2F) + Point{0, 0.03F}, fine};
  });
}

Drawing corners() {
  const Drawing left{path({{-36, -14}, {-36, -36}, {-14, -36}}), path({{-36, 14}, {-36, 36}, {-14, 36}})};
  return joined(left, mirrored(left));
}

Drawing playing_icon(Icon icon) {
  switch (icon) {
    case Icon::play:
      return {path({{-20, -30}, {30, 0}, {-20, 30}, {-20, -30}}),
              polyline({{-0.12F, -0.15F}, {0.12F, 0}, {-0.12F, 0.15F}, {-0.1F, -0.1F}}, 0.1F)};
    case Icon::previous: return chevron();
    case Icon::next: return mirrored(chevron());
    case Icon::undo: return hook();
    case Icon::redo: return mirrored(hook());
    case Icon::again: return {curve({}, 33, 0.03F, 0.88F), path({{30, -42}, {28, -19}, {5, -20}})};
    case Icon::add: return {path({{-30, 0}, {30, 0}}), path({{0, -30}, {0, 30}})};
    case Icon::home:
      return {path({{-40, -2}, {0, -38}, {40, -2}}),
              path({{-28, -10}, {-28, 35}, {-9, 35}, {-9, 12}, {9, 12}, {9, 35}, {28, 35}, {28, -10}})};
    case Icon::hint:
      return {curve({0, -14}, 27, 0.34F, 1.16F), path({{-14, 9}, {-12, 24}, {12, 24}, {14, 9}}),
              path({{-8, 39}, {8, 39}})};
    case Icon::outcomes:
      return {curve({0, 23}, 52, 0.573F, 0.927F), curve({0, -23}, 52, 0.073F, 0.427F), spot({}, 13)};
    case Icon::show:
      return {spot({-32, 26}, 10), spot({-4, -6}, 10), path({{-32, 26}, {-4, -6}, {38, -22}}),
              path({{18, -35}, {38, -22}, {28, 0}})};
    case Icon::look_back: return {curve({-8, -8}, 28), polyline({{0.14F, 0.14F}, {0.36F, 0.36F}}, 0.06F)};
    case Icon::check: return {path({{-32, 2}, {-10, 26}, {34, -26}})};
    case Icon::close: return {path({{-26, -26}, {26, 26}}), path({{26, -26}, {-26, 26}})};
    default: return {};
  }
}

Drawing unit_icon(Icon icon) {
  switch (icon) {
    case Icon::sound: return {loudspeaker(), curve({}, 23, -0.1F, 0.1F), curve({}, 42, -0.12F, 0.12F)};
    case Icon::muted: return {loudspeaker(), path({{18, -13}, {44, 13}}), path({{44, -13}, {18, 13}})};
    case Icon::help:
      return {curve({0, -17}, 19, 0.53F, 1.17F), path({{9, 0}, {0, 7}, {0, 14}}), spot({0, 34}, 6)};
    case Icon::settings:
      return {path({{-38, -26}, {38, -26}}), path({{-38, 0}, {38, 0}}), path({{-38, 26}, {38, 26}}),
              spot({14, -26}, 11),           spot({-16, 0}, 11),        spot({8, 26}, 11)};
    case Icon::quit: return {curve({0, 4}, 33, -0.14F, 0.64F), path({{0, -40}, {0, -2}})};
    case Icon::games: return {curve({}, 38), path({{0, -20}, {0, 2}, {16, 12}})};
    case Icon::statistics:
      return with_pen({path({{-28, 34}, {-28, 4}}), path({{0, 34}, {0, -34}}), path({{28, 34}, {28, -12}})},
                      1.6F);
    case Icon::open:
      return {path({{-40, -30}, {-12, -30}, {-2, -17}, {40, -17}, {40, 32}, {-40, 32}, {-40, -30}})};
    case Icon::save: return {tray(), path({{0, -38}, {0, 14}}), path({{-18, -4}, {0, 14}, {18, -4}})};
    case Icon::share:
      return {path({{28, -28}, {-28, 0}, {28, 28}}), spot({28, -28}, 13), spot({-28, 0}, 13),
              spot({28, 28}, 13)};
    case Icon::setup:
      return {path({{-36, 36}, {-30, 12}, {20, -38}, {38, -20}, {-12, 30}, {-36, 36}}),
              path({{8, -26}, {26, -8}})};
    case Icon::erase:
      return {path({{-34, -22}, {34, -22}}), path({{-25, -22}, {-20, 37}, {20, 37}, {25, -22}}),
              path({{-11, -24}, {-9, -38}, {9, -38}, {11, -24}})};
    case Icon::learn:
      return {path({{0, -22},
                    {-18, -31},
                    {-42, -31},
                    {-42, 24},
                    {-18, 24},
                    {0, 33},
                    {18, 24},
                    {42, 24},
                    {42, -31},
                    {18, -31},
                    {0, -22},
                    {0, 33}})};
    case Icon::robot: return with_pen(face_drawing(Level::easy, Mood::calm, 1.1F), 1.35F);
    case Icon::copy:
      return {path({{-36, -16}, {16, -16}, {16, 36}, {-36, 36}, {-36, -16}}),
              path({{-16, -20}, {-16, -36}, {36, -36}, {36, 16}, {20, 16}})};
    case Icon::puzzles: return {star()};
    case Icon::full_screen: return corners();
    case Icon::keys:
      return {path({{-44, -27}, {44, -27}, {44, 27}, {-44, 27}, {-44, -27}}), path({{-18, 11}, {18, 11}}),
              spot({-22, -8}, 5), spot({0, -8}, 5), spot({22, -8}, 5)};
    default: return playing_icon(icon);
  }
}

}  // namespace

Drawing icon_drawing(Icon icon, float size) { return scaled(unit_icon(icon), size); }

}  // namespace tictactoe
