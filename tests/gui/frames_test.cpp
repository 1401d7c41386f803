#include <iostream>

#include <fmt/format.h>

#include "gui/rig.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

/// Times whole frames, from the events to the painted pixels.
class FrameClock {
 public:
  explicit FrameClock(Rig& rig) : rig_(rig), shown_(rig.frame()), pixels_(pixels_of(shown_)) {
    pixels_.resize(3840 * 2160);
  }

  void time(const std::function<void()>& step) {
    const Time began = Time::clock::now();
    step();
    const bool painted = !repaint(*surface_over(pixels_, rig_.frame().size), shown_, rig_.frame()).empty();
    shown_ = rig_.frame();
    if (painted)
      times_.push_back(std::chrono::duration<double, std::milli>(Time::clock::now() - began).count());
  }

  void report(const std::string& what) {
    REQUIRE(times_.size() > 10);
    std::ranges::sort(times_);
    std::cout << fmt::format("{:<48} median {:5.2f} ms, slowest {:5.2f} ms\n", what,
                             times_[times_.size() / 2], times_.back());
    times_.clear();
  }

 private:
  Rig& rig_;
  Frame shown_;
  std::vector<std::uint32_t> pixels_;
  std::vector<double> times_;
};

/// As many random moves as leave the game open.
Position open_position(const Rules& rules, int moves) {
  Random random(1);
  Position position(rules);
  while (position.move_count() < moves) {
    position.play(random.pick(position.legal_moves()));
    if (position.over()) position.undo();
  }
  return position;
}

TEST_CASE("frames are painted during moves and resizes, and their times printed", "[.frames]") {
  const auto [width, height] = GENERATE(table<int, int>({{960, 640}, {3840, 2160}}));
  const auto [rules, moves] = GENERATE(table<Rules, int>({{Rules(), 4},
                                                          {Rules(Variant::ultimate), 40},
                                                          {Rules(17, 7, 5), 80},
                                                          {Rules(15, 15, 5), 180},
                                                          {Rules(20, 20, 6), 380}}));
  const std::string what = fmt::format("{}x{}, {} moves on {}", width, height, moves, name(rules.size()));
  Rig rig("--mute --o human");
  rig.resize(width, height);
  rig.paste(write_record(open_position(rules, moves)));
  rig.settle();
  FrameClock clock(rig);
  for (int round = 0; round < 5; ++round) {
    clock.time([&] { rig.key(SDLK_u); });
    clock.time([&] { rig.key(SDLK_y, KMOD_LCTRL); });
    for (int frame = 0; frame < 12; ++frame) clock.time([&] { rig.pass(Timeline::frame); });
  }
  clock.report(what + ": animation");
  for (SDL_Point size{width, height}; size.x > width - 120; size = {size.x - 3, size.y - 2}) {
    clock.time([&] { rig.resize(size.x, size.y); });
  }
  clock.report(what + ": resize");
}

TEST_CASE("frames are painted while a win is celebrated, and their times printed", "[.frames]") {
  const auto [width, height] = GENERATE(table<int, int>({{960, 640}, {3840, 2160}}));
  const auto [record, last] = GENERATE(table<std::string, std::string>(
      {{"a1 a2 b2 c1", "c3"}, {"board 15 h8 a1 i9 a2 j10 a3 k11 a4", "l12"}}));
  Rig rig("--mute --o human");
  rig.resize(width, height);
  rig.paste(record);
  rig.settle();
  rig.thinker().allowed = false;
  FrameClock clock(rig);
  clock.time([&rig, cell = last] { rig.click_cells(cell); });
  while (rig.application().next_wake()) clock.time([&] { rig.pass(Timeline::frame); });
  clock.report(fmt::format("{}x{}, a win on {}", width, height, name(rig.session().rules().size())));
}

}  // namespace
}  // namespace tictactoe
