#include <cmath>

#include "gui/paint/wrap.hpp"
#include "gui/rig.hpp"
#include "gui/scenes/game/game_layout.hpp"
#include "gui/widgets.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"
#include "tictactoe/app/learn/lessons.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

/// The smallest window of each shape, and the smallest phone either way round.
constexpr std::array<SDL_Point, 5> smallest_windows{
    {{480, 480}, {624, 480}, {480, 640}, {360, 640}, {640, 360}}};

/// As WCAG 2 defines it.
double contrast(Colour first, Colour second) {
  const auto luminance = [](Colour colour) {
    const auto linear = [&](unsigned shift) {
      const double value = ((colour.rgb >> shift) & 0xFFU) / 255.0;
      return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05;
  };
  return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

TEST_CASE("in each theme, text has a contrast of 4.5 and marks one of 3") {
  for (ThemeName each : every<ThemeName>()) {
    const Theme& theme = theme_named(each);
    CAPTURE(name(each));
    for (Colour ground : {theme.background, theme.card}) {
      for (Colour text : {theme.ink, theme.quiet, theme.x, theme.o, theme.good, theme.mistake}) {
        CHECK(contrast(text, ground) >= (each == ThemeName::contrast ? 7 : 4.5));
      }
    }
    CHECK(contrast(Theme::on_hint, theme.hint) >= 4.5);
    CHECK(std::max(contrast(Theme::on_hint, theme.background), contrast(theme.hint, theme.background)) >= 3);
    CHECK(std::min(contrast(theme.x, theme.lit), contrast(theme.o, theme.lit)) >= 3);
  }
  for (Colour sign : {wood.ink, wood.quiet, wood.good, wood.mistake})
    CHECK(contrast(sign, wood.background) >= 4.5);
}

TEST_CASE("the fonts have every character of every catalogue") {
  Fonts fonts;
  const bool bold = GENERATE(false, true);
  CHECK_FALSE(has_glyphs(fonts.for_text("ก", bold, 15), "ก"));
  for (const std::string& language : languages()) {
    const Catalogue words(language);
    for (const auto& [key, entry] : words.entries()) {
      for (const std::string& line : split(entry, '\n')) {
        CAPTURE(language, key, "assets/fonts/subset.sh cuts the fonts afresh");
        CHECK(has_glyphs(fonts.for_text(line, bold, 15), line));
      }
    }
  }
}

TEST_CASE("what the fonts cannot draw becomes an ellipsis") {
  Fonts fonts;
  const auto drawn = [&](const std::string& text) { return drawable(fonts.for_text(text, false, 15), text); };
  CHECK(drawn("/home/ภาษา/棋谱.txt") == "/home/…/棋谱.txt");
  CHECK(drawn("3 × 3, café") == "3 × 3, café");
}

TEST_CASE("lines break between words and Chinese characters, but not before closing punctuation") {
  using Lines = std::vector<std::string>;
  const auto nine_bytes = [](const std::string& line) { return line.size() <= 9; };
  CHECK(wrap(std::string(30, 'w'), [](const std::string& line) { return line.size() <= 20; }).size() == 2);
  CHECK(wrap("one two three four", nine_bytes) == Lines{"one two", "three", "four"});
  CHECK(wrap("你先下，我后下。", nine_bytes) == Lines{"你先", "下，我", "后下。"});
  CHECK(wrap("先下（活三）再冲四", nine_bytes) == Lines{"先下", "（活", "三）", "再冲四"});
  CHECK(wrap("两处威胁。", [](const std::string& line) { return line.size() <= 12; }) ==
        Lines{"两处", "威胁。"});
  CHECK(wrap("先下 h10 吧", nine_bytes) == Lines{"先下", "h10 吧"});
}

void check_fit(Rig& rig) {
  const SDL_Point size = rig.context().display.viewport.units();
  CAPTURE(size.x, size.y, rig.application().canvas().last_overflow());
  CHECK(rig.application().canvas().last_overflow().empty());
  for (const std::string& line : split(rig.log(), '\n')) {
    if (!line.starts_with("button: ")) continue;
    SDL_Rect box{};
    std::istringstream(line.substr(line.find(' ', 8))) >> box.x >> box.y >> box.w >> box.h;
    const bool inside = box.x >= 0 && box.y >= 0 && box.x + box.w <= size.x && box.y + box.h <= size.y;
    if (!inside || std::min(box.w, box.h) < 44) FAIL(line);
  }
}

void visit_pages(Rig& rig) {
  for (const NamedGame& game : menu_games()) {
    rig.click(std::string(game.name));
    rig.click("help");
    rig.settle();
    for (const char* button : {"keys", "back"}) rig.click(button);
  }
  for (const char* button : {"custom", "rules", "rules", "back", "games", "statistics", "game", "back",
                             "setup", "menu", "settings"})
    rig.click(button);
  for (int round = 0; round < 3; ++round) {
    for (const char* setting : {"theme", "sound", "motion", "coordinates", "numbers", "stones", "keep_side"})
      rig.click(setting);
  }
  rig.paste("board 15\nh8 " + std::string(60, 'w'));
  rig.click("back");
}

TEST_CASE("no text overflows on any page of the smallest windows") {
  const auto language = GENERATE(from_range(languages()));
  const SDL_Point size = GENERATE(from_range(smallest_windows));
  Memory memory;
  for (const char* file : {"settings.json", "game.json", "statistics.json"})
    memory.texts[file] = R"({"version": 9})";
  Rig rig("--lang " + language, &memory);
  rig.clear_log();
  rig.host().own.shares = true;
  rig.resize(size.x, size.y);
  rig.click("settings");
  rig.click("back");
  visit_pages(rig);
  check_fit(rig);
}

TEST_CASE("no text overflows in any game in the smallest windows, and every button suits a finger") {
  const auto language = GENERATE(from_range(languages()));
  const SDL_Point size = GENERATE(from_range(smallest_windows));
  Rig rig("--x beginner --o medium --lang " + language);
  rig.clear_log();
  rig.host().own.shares = true;
  rig.resize(size.x, size.y);
  rig.thinker().nodes = 1000;
  for (const NamedGame& game : menu_games()) {
    for (const std::string_view button : {game.name, std::string_view("play")})
      rig.click(std::string(button));
    rig.settle();
    for (int step = 0; step < 6; ++step) rig.key(SDLK_LEFT);
    for (SDL_Keycode code : {SDLK_s, SDLK_r, SDLK_v, SDLK_h, SDLK_v}) {
      rig.key(code);
      rig.settle();
    }
    rig.click("menu");
  }
  for (const char* record : {"board 20x3 rules misere a1", "board 3x20 line 6 a1",
                             "board 20 rules misere line 3 a1 t20 b1 t18 c1"}) {
    rig.paste(record);
    rig.key(SDLK_LEFT);
    rig.settle();
    rig.click("menu");
  }
  check_fit(rig);
}

TEST_CASE("no text overflows in any lesson on the smallest screens") {
  Rig rig("--lang " + GENERATE(from_range(languages())));
  rig.thinker().allowed = false;
  for (const SDL_Point size : smallest_windows) {
    rig.clear_log();
    rig.resize(size.x, size.y);
    rig.click("learn");
    for (int index = 0; index < std::ssize(lessons()); ++index) {
      const std::string button = "lesson-" + std::to_string(index + 1);
      while (!rig.offers(button)) rig.click("more_lessons");
      rig.click(button);
      rig.key(SDLK_ESCAPE);
    }
    rig.key(SDLK_ESCAPE);
    check_fit(rig);
  }
}

TEST_CASE("every sentence of the coach fits the smallest card, with the longest that can follow it") {
  const Catalogue words(GENERATE(from_range(languages())));
  const SDL_Point size = GENERATE(from_range(smallest_windows));
  Canvas canvas;
  Timeline timeline;
  const auto numbered = [](const char* key) { return Phrase(key).with("number", 188); };
  const Cell far{12, 19};
  const Box room = GameLayout::best({size, size}, {}, GameLayout::Use::review_with_estimates).card;
  for (Reason reason : every<Reason>()) {
    const Phrase text =
        explanation_words({reason, far, far, {far, far, far}, {}, 18}, Mark::o, Rules(), {Mark::x}) +
        Phrase("review.would_draw").with("move", phrase(far)) + numbered("review.also_missed");
    draw_card({canvas, theme_named(ThemeName::paper), words, timeline},
              {numbered("review.decided"), text, room});
  }
  for (const Lesson& lesson : lessons()) {
    draw_card({canvas, theme_named(ThemeName::paper), words, timeline},
              {lesson.title(), lesson.idea(), room});
  }
  CAPTURE(size.x, size.y, canvas.last_overflow());
  CHECK(canvas.last_overflow().empty());
  canvas.write("far too long", {0, 0, 20, 20}, {}, {});
  CHECK(canvas.last_overflow() == "far too long");
}

TEST_CASE("painting only the differences gives the same pixels as painting afresh") {
  Rig rig("--play --rules ultimate --o human");
  Frame shown = rig.frame();
  std::vector<std::uint32_t> pixels = pixels_of(shown);
  Random random(7);
  for (int step = 0; step < 60; ++step) {
    const SDL_Point at{random.below(960), random.below(640)};
    rig.send({Rig::motion_event(at), Rig::click_event(at)});
    rig.pass(Duration(random.below(200)));
    repaint(*surface_over(pixels, shown.size), shown, rig.frame());
    shown = rig.frame();
    REQUIRE((pixels == pixels_of(shown)));
  }
}

}  // namespace
}  // namespace tictactoe
