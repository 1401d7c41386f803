#include "platform/web/window/page_game.hpp"

#include <cstdlib>
#include <iostream>

#include "gui/keys.hpp"
#include "platform/web/window/events.hpp"
#include "tictactoe/app/storage.hpp"
#include "tictactoe/gui/window_syntax.hpp"

namespace tictactoe::web {
namespace {

/// The browser's first language that has a catalogue takes the place of the locale.
void adopt_language(const std::vector<std::string>& tags) {
  const auto known = std::ranges::find_if(tags, [](const auto& tag) { return !language_of(tag).empty(); });
  setenv("LC_ALL", known == tags.end() ? "C" : known->c_str(), 1);
}

/// Throws InputError. Help and the version go to the console.
Options options_of(const std::vector<std::string>& arguments) {
  const auto read = read_options(window_syntax(), arguments, std::cerr);
  return std::holds_alternative<Options>(read) ? std::get<Options>(read) : options_of({});
}

/// One bad option, as when an app adds its own to a link, does not cost the good ones.
Options usable_options(const Json& visit, std::optional<Phrase>& complaint) {
  adopt_language(visit.at("languages"));
  const std::vector<std::string> arguments = visit.at("arguments");
  try {
    return options_of(arguments);
  } catch (const InputError& error) {
    complaint = Phrase("page.bad_option").with("cause", error.cause());
  }
  constexpr std::size_t most_tried = 20;
  std::vector<std::string> good;
  for (const std::string& argument : std::span(arguments).first(std::min(arguments.size(), most_tried))) {
    good.push_back(argument);
    try {
      options_of(good);
    } catch (const InputError&) {
      good.pop_back();
    }
  }
  return options_of(good);
}

bool is_game_key(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN && (key_of(event.key) != Key::none || cell_of(event.key));
}

Viewport viewport_of(const Json& news) {
  const auto point = [&](const char* name) { return SDL_Point{news.at(name).at(0), news.at(name).at(1)}; };
  return {point("units"), point("pixels")};
}

}  // namespace

PageGame::PageGame(const Json& visit)
    : application_(usable_options(visit, complaint_), make_storage([] { call_page("wake"); }), thinker_,
                   host_, std::cerr) {}

Json PageGame::callbacks() const {
  return {
      {"rehearse", address_of(&rehearse_)}, {"turn", address_of(&turn_)}, {"mirror", address_of(&mirror_)}};
}

Json PageGame::rehearse(const Json& news) {
  host_.set_keyboard(news.at("keyboard"));
  application_.rehearse(viewport_of(news), Time::clock::now());
  return {};
}

Json PageGame::turn(const Json& news) {
  host_.set_keyboard(news.at("keyboard"));
  std::vector<SDL_Event> events;
  for (const Json& input : news.at("inputs")) obey(input, events);
  if (complaint_) application_.notify(*std::exchange(complaint_, {}));
  application_.step(events, viewport_of(news), Time::clock::now());

  if (!application_.minimised() && news.at("showing")) screen_.show(application_.canvas().frame());
  for (const std::string& sentence : application_.take_announcements()) call_page("announce", sentence);

  const std::optional<Time> wake = application_.next_wake();
  return {{"usedKey", std::ranges::any_of(events, is_game_key)},
          {"atMenu", application_.at_menu()},
          {"wait", wake ? Json(std::chrono::ceil<Duration>(*wake - Time::clock::now()).count()) : Json()}};
}

Json PageGame::mirror(const Json& /*nothing*/) {
  if (!application_.minimised()) screen_.mirror(application_.description());
  return {};
}

void PageGame::obey(const Json& input, std::vector<SDL_Event>& events) {
  const std::string type = input.at("type");
  if (type == "open") {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a file need not be UTF-8, so the script lends it as bytes.
    const auto* bytes = reinterpret_cast<const char*>(input.at("address").get<std::uintptr_t>());
    application_.open({bytes, input.at("size")});
  } else if (type == "notify") {
    application_.notify(input.at("name").get<std::string>());
  } else if (type == "activate") {
    application_.activate(input.at("name").get<std::string>(), input.at("direction"));
  } else if (type == "focus") {
    application_.focus(input.at("name").get<std::string>());
  } else if (type == "back") {
    // A browser allows the page no second step of history without a touch, so one gesture goes all the way.
    constexpr int deepest = 8;
    for (int step = 0; step < deepest; ++step) application_.back();
  } else {
    events.push_back(event_of(input));
  }
}

}  // namespace tictactoe::web
