#include "gui/paint/frame.hpp"

#include <array>
#include <cstring>

#include "ai/vectorised.hpp"

namespace tictactoe {
namespace {

constexpr std::uint32_t opaque = 0xFF000000;

/// `weight` is from 0 to 256. Red and blue share one multiplication.
std::uint32_t mixed(std::uint32_t under, std::uint32_t over, std::uint32_t weight) {
  const auto channels = [&](std::uint32_t bits) {
    return (((over & bits) * weight + (under & bits) * (256 - weight)) >> 8U) & bits;
  };
  return opaque | channels(0xFF00FF) | channels(0x00FF00);
}

void blend_row(std::uint32_t* __restrict pixels, const std::uint8_t* __restrict coverage, int count,
               Colour colour) {
  constexpr int run = 32;
  const std::uint32_t strength = colour.alpha * 259U;  // so that full times full, over 2^16, is 256
  const auto blend = [&](int from, int length) {
    for (int x = from; x < from + length; ++x)
      pixels[x] = mixed(pixels[x], colour.rgb, coverage[x] * strength >> 16U);
  };
  int start = 0;
  for (; start + run <= count; start += run) {
    // Most of a mask is empty or solid.
    std::array<std::uint64_t, run / 8> words{};
    std::memcpy(words.data(), coverage + start, run);
    if ((words[0] | words[1] | words[2] | words[3]) == 0) continue;
    if (~(words[0] & words[1] & words[2] & words[3]) == 0 && colour.alpha == 255) {
      std::fill_n(pixels + start, run, opaque | colour.rgb);
    } else {
      blend(start, run);
    }
  }
  blend(start, count - start);
}

/// Never inlined: a browser optimises a function only between calls to it, and takes long over a large one.
[[gnu::noinline]] void paint_band(SDL_Surface& surface, const Frame& frame, SDL_Rect band) {
  const auto pixels_at = [&](int x, int y) {
    return static_cast<std::uint32_t*>(surface.pixels) + std::ptrdiff_t{y} * (surface.pitch / 4) + x;
  };
  vectorised([&] {
    for (int y = band.y; y < band.y + band.h; ++y)
      std::fill_n(pixels_at(band.x, y), band.w, opaque | frame.background.rgb);
    for (const Stamp& stamp : frame.stamps) {
      const SDL_Rect bounds = stamp.bounds();
      if (bounds.y >= band.y + band.h || bounds.y + bounds.h <= band.y) continue;
      SDL_Rect shown{};
      if (SDL_IntersectRect(&bounds, &band, &shown) == SDL_FALSE) continue;
      for (int y = shown.y; y < shown.y + shown.h; ++y) {
        blend_row(pixels_at(shown.x, y), stamp.mask->row(y - bounds.y) + (shown.x - bounds.x), shown.w,
                  stamp.colour);
      }
    }
  });
}

/// A band at a time, so that its pixels stay in the processor's cache from the background to the last stamp.
void paint(SDL_Surface& surface, const Frame& frame, SDL_Rect area) {
  constexpr int band_pixels = 1 << 16;
  const int rows = std::max(1, band_pixels / std::max(1, area.w));
  for (int top = 0; top < area.h; top += rows)
    paint_band(surface, frame, {area.x, area.y + top, area.w, std::min(rows, area.h - top)});
}

std::vector<Stamp> in_only_one(std::vector<Stamp> first, std::vector<Stamp> second) {
  std::ranges::sort(first);
  std::ranges::sort(second);
  std::vector<Stamp> rest;
  std::ranges::set_symmetric_difference(first, second, std::back_inserter(rest));
  return rest;
}

/// Rectangles that do not overlap, and that cover every difference.
std::vector<SDL_Rect> differences(const Frame& before, const Frame& frame, SDL_Rect whole) {
  if (before.size.x != frame.size.x || before.size.y != frame.size.y ||
      before.background != frame.background) {
    return {whole};
  }
  std::vector<SDL_Rect> areas;
  for (const Stamp& stamp : in_only_one(before.stamps, frame.stamps)) {
    const SDL_Rect bounds = stamp.bounds();
    SDL_Rect area{};
    if (SDL_IntersectRect(&bounds, &whole, &area) == SDL_FALSE) continue;
    const auto absorb = [&area](const SDL_Rect& other) {
      const SDL_Rect own = area;
      if (SDL_HasIntersection(&own, &other) == SDL_FALSE) return false;
      SDL_UnionRect(&own, &other, &area);
      return true;
    };
    while (std::erase_if(areas, absorb) > 0) {
    }
    areas.push_back(area);
  }
  return areas;
}

}  // namespace

std::vector<SDL_Rect> repaint(SDL_Surface& surface, const Frame& before, const Frame& frame) {
  std::vector<SDL_Rect> areas = differences(before, frame, {0, 0, surface.w, surface.h});
  for (SDL_Rect area : areas) paint(surface, frame, area);
  return areas;
}

}  // namespace tictactoe
