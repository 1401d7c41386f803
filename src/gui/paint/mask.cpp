#include "gui/paint/mask.hpp"

#include <cmath>

#include "ai/vectorised.hpp"

namespace tictactoe {
namespace {

/// Of a pixel whose centre lies this far inside an edge.
float covered(float depth) { return std::min(std::max(depth + 0.5F, 0.0F), 1.0F); }

std::uint8_t as_byte(float share) { return static_cast<std::uint8_t>(share * 255); }

SDL_Rect bounds_of(const Nib& nib) {
  const int reach = static_cast<int>(nib.radius) + 3;
  return {static_cast<int>(nib.at.x) - reach, static_cast<int>(nib.at.y) - reach, 2 * reach, 2 * reach};
}

SDL_Rect union_of(SDL_Rect first, SDL_Rect second) {
  SDL_Rect both{};
  SDL_UnionRect(&first, &second, &both);
  return both;
}

/// Inks all that the pen passes over between two places. Never inlined, so that a browser soon optimises it.
[[gnu::noinline]] void sweep(Mask& mask, const Nib from, const Nib to) {
  const Point span = to.at - from.at;
  const Point toward = span * (1 / std::max(span.x * span.x + span.y * span.y, 1e-6F));
  const SDL_Rect area = union_of(bounds_of(from), bounds_of(to));
  vectorised([=, &mask] {
    for (int y = area.y; y < area.y + area.h; ++y) {
      std::uint8_t* row = mask.row(y - mask.bounds.y) + (area.x - mask.bounds.x);
      for (int x = 0; x < area.w; ++x) {
        const Point pixel =
            Point{static_cast<float>(area.x + x) + 0.5F, static_cast<float>(y) + 0.5F} - from.at;
        const float along = covered(pixel.x * toward.x + pixel.y * toward.y - 0.5F);
        const Point away = pixel - span * along;
        const float radius = from.radius + (to.radius - from.radius) * along;
        row[x] = std::max(row[x], as_byte(covered(radius - std::sqrt(away.x * away.x + away.y * away.y))));
      }
    }
  });
}

}  // namespace

Mask drawing_mask(const Drawing& drawing, float scale) {
  const auto in_pixels = [scale](const Nib& nib) { return Nib{nib.at * scale, nib.radius * scale}; };
  SDL_Rect bounds{};
  for (const Stroke& stroke : drawing) {
    for (const Nib& nib : stroke) bounds = union_of(bounds, bounds_of(in_pixels(nib)));
  }
  Mask mask(bounds);
  for (const Stroke& stroke : drawing) {
    for (std::size_t next = 1; next < stroke.size(); ++next) {
      sweep(mask, in_pixels(stroke[next - 1]), in_pixels(stroke[next]));
    }
  }
  return mask;
}

Mask box_mask(int width, int height, float radius, int thickness) {
  Mask mask({0, 0, width, height});
  radius = std::min(radius, static_cast<float>(std::min(width, height)) / 2);
  const int corner = std::max(static_cast<int>(radius), thickness) + 1;
  const int ends = std::min(corner + 1, (width + 1) / 2);  // between them a row does not change
  for (int y = 0; y < height; ++y) {
    const int from_end = std::min(y, height - 1 - y);
    if (from_end < y || y > corner) {  // the same as a row above
      std::copy_n(mask.row(std::min(from_end, corner)), width, mask.row(y));
      continue;
    }
    for (int x = 0; x < ends; ++x) {
      const float across = radius - static_cast<float>(x) - 0.5F;
      const float down = radius - static_cast<float>(y) - 0.5F;
      const float depth =
          radius - (across > 0 && down > 0 ? std::hypot(across, down) : std::max(across, down));
      mask.row(y)[x] = mask.row(y)[width - 1 - x] =
          as_byte(covered(depth) - (thickness > 0 ? covered(depth - static_cast<float>(thickness)) : 0));
    }
    if (ends < width - ends) std::fill(mask.row(y) + ends, mask.row(y) + width - ends, mask.row(y)[ends - 1]);
  }
  return mask;
}

}  // namespace tictactoe
