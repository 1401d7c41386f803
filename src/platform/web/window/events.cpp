#include "platform/web/window/events.hpp"

#include <map>

namespace tictactoe::web {
namespace {

SDL_Event key_event(const Json& input) {
  SDL_Event event{};
  event.key.type = SDL_KEYDOWN;
  event.key.state = SDL_PRESSED;
  event.key.repeat = input.at("repeat").get<bool>() ? 1 : 0;
  SDL_Keysym& key = event.key.keysym;
  key.sym = SDL_GetKeyFromName(input.at("key").get<std::string>().c_str());
  key.scancode = SDL_GetScancodeFromName(input.at("place").get<std::string>().c_str());
  for (const auto& [name, modifier] :
       {std::pair{"control", KMOD_LCTRL}, {"shift", KMOD_LSHIFT}, {"alt", KMOD_LALT}}) {
    if (input.at(name).get<bool>()) key.mod |= modifier;
  }
  return event;
}

Uint32 device_of(const Json& input) { return input.at("finger").get<bool>() ? SDL_TOUCH_MOUSEID : 0; }

SDL_Event press_event(const Json& input) {
  SDL_Event event{};
  event.button.type = SDL_MOUSEBUTTONDOWN;
  event.button.state = SDL_PRESSED;
  event.button.which = device_of(input);
  event.button.button = SDL_BUTTON_LEFT;
  event.button.clicks = input.at("clicks");
  event.button.x = input.at("x");
  event.button.y = input.at("y");
  return event;
}

SDL_Event motion_event(const Json& input) {
  SDL_Event event{};
  event.motion.type = SDL_MOUSEMOTION;
  event.motion.which = device_of(input);
  event.motion.state = input.at("held").get<bool>() ? SDL_BUTTON_LMASK : 0;
  event.motion.x = input.at("x");
  event.motion.y = input.at("y");
  return event;
}

SDL_Event window_event(const std::string& type) {
  const std::map<std::string, SDL_WindowEventID> kinds{{"leave", SDL_WINDOWEVENT_LEAVE},
                                                       {"hidden", SDL_WINDOWEVENT_HIDDEN},
                                                       {"visible", SDL_WINDOWEVENT_SHOWN},
                                                       {"return", SDL_WINDOWEVENT_FOCUS_GAINED}};
  SDL_Event event{};
  event.window.type = SDL_WINDOWEVENT;
  event.window.event = kinds.at(type);
  return event;
}

}  // namespace

SDL_Event event_of(const Json& input) {
  const std::string type = input.at("type");
  if (type == "key") return key_event(input);
  if (type == "down") return press_event(input);
  return type == "move" ? motion_event(input) : window_event(type);
}

}  // namespace tictactoe::web
