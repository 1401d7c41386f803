#include "gui/rig.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/text.hpp"

namespace tictactoe {
namespace {

constexpr auto key_codes = std::to_array<SDL_Keycode>(
    {SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN, SDLK_RETURN, SDLK_SPACE, SDLK_TAB, SDLK_HOME, SDLK_END,
     SDLK_u,    SDLK_y,     SDLK_z,  SDLK_h,    SDLK_v,      SDLK_r,     SDLK_c,   SDLK_m,    SDLK_1,
     SDLK_2,    SDLK_3,     SDLK_4,  SDLK_5,    SDLK_KP_1,   SDLK_KP_6,  SDLK_9,   SDLK_s});
constexpr auto leaving_keys = std::to_array<SDL_Keycode>({SDLK_ESCAPE, SDLK_n, SDLK_F1});
constexpr auto window_changes =
    std::to_array({SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_LEAVE,
                   SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED, SDL_WINDOWEVENT_SHOWN});

SDL_Event random_event(Random& random, SDL_Point window) {
  const SDL_Point at{random.below(window.x + 20) - 10, random.below(window.y + 20) - 10};
  const int kind = random.below(100);
  if (kind < 45) return Rig::click_event(at, random.chance(0.9) ? 1 : 2);
  if (kind < 55) return Rig::motion_event(at);
  if (kind < 58) return Rig::window_event(random.pick(window_changes));
  if (kind < 60) return Rig::key_event(random.pick(leaving_keys));
  return Rig::key_event(random.pick(key_codes),
                        random.pick(std::array{0, 0, 0, 0, int{KMOD_LCTRL}, int{KMOD_LSHIFT}}));
}

void check_position(Rig& rig) {
  const Position& position = rig.session().position();
  const Position replayed = read_record(write_record(position), {}).game.position();
  REQUIRE(marks_of(replayed) == marks_of(position));
  REQUIRE(replayed.status() == position.status());
}

/// Returns all that was logged.
std::string send_random_events(int count, std::uint64_t seed) {
  constexpr int batch = 10;
  Random random(seed);
  Memory memory;
  std::optional<Rig> rig;
  std::string log;
  for (int sent = 0; sent < count; sent += batch) {
    if (!rig || rig->application().finished()) rig.emplace("", &memory).thinker().nodes = 500;
    if (random.chance(0.02))
      rig->resize(340 + random.below(760), 340 + random.below(660), random.chance(0.1) ? 2 : 1);
    std::vector<SDL_Event> events(batch);
    for (SDL_Event& event : events) event = random_event(random, rig->context().display.viewport.units());
    rig->send(events);
    rig->thinker().allowed = random.chance(0.5);
    rig->pass(Duration(random.below(900)));
    check_position(*rig);
    const SDL_Point size = rig->context().display.viewport.units();
    CAPTURE(size.x, size.y, rig->application().canvas().last_overflow());
    REQUIRE(rig->application().canvas().last_overflow().empty());
    log += rig->log();
    rig->clear_log();
  }
  return log;
}

TEST_CASE("a monkey breaks nothing in a short while, and does the same again from the same seed") {
  const std::string log = send_random_events(3'000, 1);
  CHECK(has(log, "move: "));
  CHECK((log == send_random_events(3'000, 1)));
}

TEST_CASE("a monkey breaks nothing in 100000 events, and visits every scene") {
  const std::string log = send_random_events(100'000, 2);
  for (const char* seen : {"scene: play", "scene: result", "scene: games", "scene: setup", "scene: learn",
                           "scene: puzzle", "line: ", "verdict: "}) {
    CAPTURE(seen);
    CHECK(has(log, seen));
  }
}

}  // namespace
}  // namespace tictactoe
