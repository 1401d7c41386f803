#include "tictactoe/app/learn/lessons.hpp"

#include "app/learn/learner.hpp"

namespace tictactoe {
namespace {

using Cells = std::vector<Cell>;

template <class Test>
Cells empty_cells(const Position& position, Test test) {
  Cells cells = position.legal_moves();
  std::erase_if(cells, [&](Cell each) { return !test(each); });
  return cells;
}

Position with_mark(const Position& position, Cell place, Mark side) {
  Setup marks;
  for (Cell each : position.rules().cells()) {
    if (position.at(each) != Mark::none) marks.of(position.at(each)).push_back(each);
  }
  marks.of(side).push_back(place);
  return {position.rules(), marks};
}

Cells finishes(const Position& position, Mark side) {
  return empty_cells(position,
                     [&](Cell each) { return !with_mark(position, each, side).lines_through(each).empty(); });
}

Cells forks(const Position& position, Mark side) {
  return empty_cells(position,
                     [&](Cell each) { return finishes(with_mark(position, each, side), side).size() > 1; });
}

/// Every move that the first six lessons allow, each lesson coming before those after it.
Cells by_the_lessons(const Position& position) {
  const Mark side = position.turn();
  const Cells feared = forks(position, opponent(side));
  const Cells safe_threats = empty_cells(position, [&](Cell each) {
    const Position next = with_mark(position, each, side);
    const Cells block = finishes(next, side);
    return !block.empty() && std::ranges::count(forks(next, opponent(side)), block.front()) == 0;
  });
  const auto rules = {finishes(position, side),
                      finishes(position, opponent(side)),
                      forks(position, side),
                      feared.size() == 1 ? feared : Cells(),
                      feared.size() > 1 ? safe_threats : Cells(),
                      empty_cells(position, [](Cell each) { return each == cell("b2"); }),
                      empty_cells(position, [](Cell each) { return each.column != 1 && each.row != 1; })};
  const auto* const first = std::ranges::find_if(rules, [](const Cells& moves) { return !moves.empty(); });
  return first == rules.end() ? position.legal_moves() : *first;
}

int games_not_lost(const Position& position, Mark pupil) {
  INFO(write_moves(position.moves()));
  REQUIRE(position.status() != won_by(opponent(pupil)));
  int games = position.over() ? 1 : 0;
  if (position.over()) return games;
  for (Cell move : position.turn() == pupil ? by_the_lessons(position) : position.legal_moves()) {
    games += games_not_lost(position.after(move), pupil);
  }
  return games;
}

TEST_CASE("a player who follows just the 3x3 lessons never loses, whatever the opponent does") {
  CHECK(games_not_lost(Position(), GENERATE(Mark::x, Mark::o)) > 100);
}

TEST_CASE("each task of a 3x3 lesson is solved by any move that the lessons allow") {
  Engine engine;
  Random random(1);
  for (const Lesson& lesson : lessons().first(6)) {
    int left = 300;
    const Wish wish{.motif = lesson.motifs.front(), .most_moves = lesson.most_moves};
    compose_puzzles(engine, lesson.rules, wish, random, {}, [&](const Puzzle& task) {
      CAPTURE(lesson.name, write_moves(task.position.moves()));
      for (Cell move : by_the_lessons(task.position)) REQUIRE(std::ranges::count(task.solutions, move) == 1);
      REQUIRE(std::ranges::count(by_the_lessons(task.position), task.line.front()) == 1);
      return --left > 0;
    });
    CHECK(left == 0);
  }
}

TEST_CASE("every lesson shows its idea, sets tasks that all differ and leads to the next") {
  Learner learner;
  learner.controller.begin_lesson(0);
  learner.wait();
  for (int index = 0; index < std::ssize(lessons()); ++index) {
    CAPTURE(lessons()[index].name);
    REQUIRE(suggested_lesson(learner.controller.training()) == index);
    REQUIRE(learner.exercise().lesson() == index);
    REQUIRE(learner.state() == Exercise::State::showing);
    REQUIRE(learner.said().line);
    std::set<Fingerprint> set;
    for (int task = 0; task < learner.exercise().tasks(); ++task) {
      learner.command(&Exercise::proceed);
      REQUIRE(learner.exercise().tasks_done() == task);
      CHECK(set.insert(fingerprint(learner.controller.position())).second);
      learner.solve_by_hints();
    }
    learner.command(&Exercise::proceed);
    REQUIRE(learner.state() == Exercise::State::finished);
    learner.command(&Exercise::proceed);
  }
  CHECK_FALSE(suggested_lesson(learner.controller.training()));
  CHECK_FALSE(learner.exercise().lesson());
}

TEST_CASE("master is held from both sides, and a game that is skipped does not count") {
  Learner learner;
  learner.controller.begin_lesson(6);
  learner.wait();
  for (Mark side : {Mark::x, Mark::o}) {
    learner.command(&Exercise::proceed);
    learner.command(&Exercise::proceed);
    REQUIRE(learner.exercise().player() == side);
    while (learner.state() == Exercise::State::solving)
      learner.play(by_the_lessons(learner.controller.position()).front());
    CHECK(learner.controller.position().status() == Status::draw);
  }
  CHECK(suggested_lesson(learner.controller.training()) == 7);
}

TEST_CASE("a mistake links to the lesson on it in a like game") {
  const auto linked = [](Reason reason, const Rules& rules) {
    const auto index = lesson_for(reason, rules);
    return index ? std::string(lessons()[*index].name) : "";
  };
  CHECK(linked(Reason::missed_block, Rules()) == "block");
  CHECK(linked(Reason::missed_block, Rules(6, 6, 4)) == "block");
  CHECK(linked(Reason::missed_block, Rules(15, 15, 5, Variant::exact)) == "fours");
  CHECK(linked(Reason::frees_to_win, Rules(Variant::ultimate)) == "free_choice");
  CHECK(linked(Reason::makes_line, Rules(5, 5, 5, Variant::misere)) == "avoid_line");
  CHECK(linked(Reason::allows_fork_setup, Rules()) == "opening");
  CHECK(linked(Reason::allows_fork_setup, Rules(6, 6, 4)).empty());
}

}  // namespace
}  // namespace tictactoe
