#include "app/learn/learner.hpp"
#include "app/store/stores.hpp"
#include "tictactoe/app/records.hpp"

namespace tictactoe {
namespace {

using State = Exercise::State;

void open(Learner& learner, const char* moves) {
  learner.controller.begin_puzzle(position_after(moves));
  learner.wait();
}

TEST_CASE("any solution is right, and the defence is played") {
  Learner learner;
  open(learner, "b2 b1 a1 c3");
  learner.play(cell(GENERATE("a2", "a3")));
  CHECK(learner.told(Event::Kind::right) == 1);
  CHECK(learner.controller.position().move_count() == 6);
  learner.solve();
  CHECK(learner.told(Event::Kind::solved) == 1);
  CHECK(learner.controller.position().status() == Status::x_won);
}

TEST_CASE("a wrong move is refuted on the board, and the next move tries again") {
  Learner learner;
  open(learner, "a1 b2 c3");
  learner.play(cell("c1"));
  CHECK(learner.state() == State::failed);
  CHECK(learner.told(Event::Kind::wrong) == 1);
  CHECK(learner.said().mistake == cell("c1"));
  CHECK(learner.said().line.value_or(Demonstration{Position(), {}}).moves.at(0) == cell("a3"));
  CHECK(learner.controller.play(cell("b2")));
  CHECK(learner.state() == State::failed);
  learner.play(cell("b1"));
  CHECK(learner.state() == State::solved);
  CHECK(write_moves(learner.controller.position().moves()) == "a1 b2 c3 b1");
}

TEST_CASE("a slower win is not called wrong") {
  Learner learner;
  open(learner, "a1 b1 b2 c2");
  learner.play(cell("a3"));
  CHECK(learner.state() == State::failed);
  CHECK(learner.said().remark.heading.key() == "puzzle.slower");
  CHECK(learner.told(Event::Kind::wrong) == 0);
}

TEST_CASE("hints give the idea, then the cell, then the line") {
  Learner learner;
  open(learner, "b2 b1 a1 c3");
  for (int step = 1; step <= 3; ++step) {
    learner.command(&Exercise::hint);
    CHECK(learner.said().remark.tone == Tone::hint);
    CHECK(learner.said().hint.has_value() == (step >= 2));
    CHECK(learner.said().line.has_value() == (step == 3));
  }
  CHECK_FALSE(learner.exercise().has_hint());
}

TEST_CASE("a puzzle's record opens as that puzzle, and a position without one says so") {
  Learner learner;
  learner.controller.begin_puzzles(Rules(Variant::vanishing));
  learner.wait();
  const Record record = read_record(learner.exercise().record(), {});
  CHECK(record.puzzle);
  CHECK(record.game.position() == learner.controller.position());
  CHECK_FALSE(read_record("Puzzle twelve\nb2 a1", {}).puzzle);

  open(learner, GENERATE("", "a1 a2 b1 b2 c1"));
  CHECK(learner.said().remark.text.key() == "puzzle.none.here");
  learner.command(&Exercise::proceed);
  CHECK(learner.state() == State::solving);
}

TEST_CASE("the next puzzle is ready at once, and none returns after a restart") {
  Memory memory;
  std::set<Fingerprint> seen;
  for (int sitting = 0; sitting < 3; ++sitting) {
    Store store = store_in(memory);
    Learner learner(&store);
    learner.controller.begin_puzzles(Rules());
    learner.wait();
    for (int puzzle = 0; puzzle < 10; ++puzzle) {
      if (puzzle > 0) learner.controller.command<Exercise>(&Exercise::proceed);
      REQUIRE(learner.state() == State::solving);
      REQUIRE(seen.insert(fingerprint(learner.controller.position())).second);
      learner.solve();
    }
  }
  CHECK(memory.texts.size() == 1);  // No game, score or statistics.
  CHECK(store_in(memory).training().games.at(write_rules(Rules())).tried == 30);
}

TEST_CASE("the player's own mistake comes back turned, at growing intervals, until it is solved") {
  Memory memory;
  Store store = store_in(memory);
  keep(store, session_after("b2 a1 c3 b1 a2 c1"));
  const Position before = position_after("b2 a1 c3 b1");
  Learner learner(&store);
  learner.controller.begin_puzzles(Rules());
  learner.wait();
  std::vector<int> times;
  for (int count = 0; count < 80; ++count) {
    const bool own = learner.exercise().title().key() == "puzzle.title.own";
    if (own) {
      times.push_back(count);
      CHECK(fingerprint(learner.controller.position()) == fingerprint(before));
      CHECK(marks_of(learner.controller.position()) != marks_of(before));
    }
    own&& times.size() < 4 ? learner.solve_by_hints() : learner.solve();
    learner.command(&Exercise::proceed);
  }
  REQUIRE(times.size() == 4);
  CHECK(times[1] - times[0] < times[2] - times[1]);
  CHECK(times[2] - times[1] < times[3] - times[2]);
}

}  // namespace
}  // namespace tictactoe
