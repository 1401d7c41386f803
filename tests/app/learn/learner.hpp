#pragma once

#include "support/catch.hpp"
#include "support/positions.hpp"
#include "tictactoe/app/catalogue.hpp"
#include "tictactoe/app/controller.hpp"
#include "tictactoe/app/play/exercise.hpp"
#include "tictactoe/app/store.hpp"

namespace tictactoe {

/// Someone at a controller, for whom the engine has always finished thinking.
struct Learner {
  using State = Exercise::State;

  explicit Learner(Store* kept = nullptr, std::uint64_t seed = 1)
      : controller(Session(Rules(), Seats()), thinker, {.time = {}, .seed = seed}, kept), store(kept) {}

  [[nodiscard]] const Exercise& exercise() const { return *controller.as<Exercise>(); }
  [[nodiscard]] State state() const { return exercise().state(); }
  [[nodiscard]] Commentary said() const { return exercise().commentary({}); }

  void wait() {
    if (store != nullptr) store->flush();
    while (controller.think() || exercise().reply()) controller.reply();
    for (const Catalogue& words : catalogues) {
      REQUIRE_FALSE(words.say(exercise().title()).empty());
      REQUIRE_FALSE(words.say(said().remark.heading).empty());
      REQUIRE_FALSE(words.say(said().remark.text).empty());
    }
  }

  void command(void (Exercise::*which)()) {
    controller.command<Exercise>(which);
    wait();
  }

  void play(Cell move) {
    REQUIRE_FALSE(controller.play(move));
    wait();
  }

  /// What the engine finds in the position on the board.
  Puzzle peek() { return pose_puzzle(engine, controller.position(), {}).value_or(Puzzle()); }

  void solve() {
    while (state() == State::solving) play(peek().solutions.at(0));
    REQUIRE(state() == State::solved);
  }

  void solve_by_hints() {
    while (state() == State::solving) {
      while (exercise().has_hint()) command(&Exercise::hint);
      play(said().hint.value_or(Cell{-1, -1}));
    }
    REQUIRE(state() == State::solved);
  }

  /// How many events of this kind there have been since the last call.
  int told(Event::Kind kind) {
    return static_cast<int>(std::ranges::count(controller.take_events(), kind, &Event::kind));
  }

  BlockingThinker thinker;
  Controller controller;
  Store* store;
  Engine engine;
  std::array<Catalogue, 2> catalogues{Catalogue("en"), Catalogue("zh")};
};

}  // namespace tictactoe
