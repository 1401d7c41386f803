#include "platform/web/window/screen.hpp"

#include <fmt/format.h>

namespace tictactoe::web {
namespace {

/// A canvas wants red in the lowest byte. Turning the few colours round saves turning every pixel.
void reverse(Colour& colour) {
  colour.rgb = (colour.rgb & 0xFFU) << 16U | (colour.rgb & 0xFF00U) | colour.rgb >> 16U;
}

Json json_of(SDL_Rect box) { return {box.x, box.y, box.w, box.h}; }

Json json_of(const Description::Element& element) {
  return {{"name", element.name},           {"label", element.label}, {"box", json_of(element.box)},
          {"enabled", element.enabled},     {"on", element.on},       {"focused", element.focused},
          {"backLabel", element.back_label}};
}

template <class Item>
Json json_of(const std::vector<Item>& items) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(json_of(item));
  return list;
}

}  // namespace

void Screen::show(Frame frame) {
  const auto [width, height] = frame.size;
  if (!surface_ || surface_->w != width || surface_->h != height) {
    surface_.reset();
    surface_.reset(required(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ABGR8888)));
  }
  const std::string background = fmt::format("#{:06x}", frame.background.rgb);
  reverse(frame.background);
  for (Stamp& stamp : frame.stamps) reverse(stamp.colour);
  const std::vector<SDL_Rect> areas = repaint(*surface_, shown_, frame);
  shown_ = std::move(frame);
  if (areas.empty()) return;
  call_page("paint", {{"address", address_of(surface_->pixels)},
                      {"width", width},
                      {"height", height},
                      {"areas", json_of(areas)},
                      {"background", background}});
}

void Screen::mirror(Description description) {
  if (description == mirrored_) return;
  mirrored_ = std::move(description);
  call_page("mirror", {{"title", mirrored_.title},
                       {"language", mirrored_.language},
                       {"cells", json_of(mirrored_.cells)},
                       {"buttons", json_of(mirrored_.buttons)},
                       {"texts", mirrored_.texts}});
}

}  // namespace tictactoe::web
