#include "tictactoe/app/learn/training.hpp"

#include <cmath>

#include "app/store/stores.hpp"

namespace tictactoe {
namespace {

/// The puzzles' difficulties, as the composer makes them for five in a row on a small board.
std::vector<int> real_difficulties() {
  Engine engine;
  Random random(1);
  std::vector<int> found;
  for (int level = 0; level < 5 * Puzzle::grade; level += Puzzle::grade / 2) {
    compose_puzzles(engine, Rules(9, 9, 5), {.difficulty = level}, random, {}, [&](const Puzzle& puzzle) {
      found.push_back(puzzle.difficulty);
      return false;
    });
  }
  return found;
}

TEST_CASE("a solver of fixed skill solves about three in four, from the twentieth puzzle on") {
  const std::vector<int> difficulties = real_difficulties();
  Random random(1);
  // It solves half of the puzzles at its skill, and nine in ten of those a grade lower.
  for (const int skill : {150, 250, 350, 450}) {
    constexpr int solvers = 200;
    int solved = 0;
    for (int solver = 0; solver < solvers; ++solver) {
      Practice practice;
      int made_for = practice.level;
      while (practice.tried < 25) {
        const int difficulty =
            std::ranges::min(difficulties, {}, [&](int each) { return std::abs(each - made_for); });
        const bool success =
            random.chance(1 / (1 + std::pow(9.0, 1.0 * (difficulty - skill) / Puzzle::grade)));
        if (success && practice.tried >= 20) ++solved;
        made_for = practice.level;  // The next is made while this one is solved, and again after a miss.
        practice.rate(difficulty, success);
        if (!success) made_for = practice.level;
      }
    }
    CAPTURE(skill);
    CHECK(std::abs(solved / (5.0 * solvers) - 0.75) < 0.07);
  }
}

Training sample(const char* lesson, Fingerprint seen) {
  Training training{{lesson}};
  Practice& practice = training.of(Rules());
  practice.see(seen);
  practice.rate(Puzzle::grade, true);
  practice.add_slip("board 3x3 line 3 rules classic b2 b1");
  practice.searched = 1'800'000'000'000'000'001;
  return training;
}

TEST_CASE("training is stored whole, and two windows add theirs together") {
  Memory memory;
  Store first = store_in(memory);
  Store second = store_in(memory);
  first.keep(sample("block", 0xFFFFFFFF));
  first.flush();
  CHECK(store_in(memory).training() == sample("block", 0xFFFFFFFF));

  second.keep(sample("fork", 7));
  second.keep(sample("fork", 7));
  second.flush();
  Training both = store_in(memory).training();
  CHECK(both.lessons == std::set<std::string>{"block", "fork"});
  CHECK(both.of(Rules()).seen == std::vector<Fingerprint>{0xFFFFFFFF, 7});
  CHECK(both.of(Rules()).slips.size() == 1);
}

TEST_CASE("damaged training is set aside") {
  const std::string practice = GENERATE(R"({"seen":"123"})", R"({"seen":"0000000g"})", R"({"level":-1})",
                                        R"({"slips":[{"record":""}]})", R"({"slips":[{"record":"b2 b2"}]})");
  Memory memory;
  memory.texts["training.json"] =
      R"({"version":1,"games":{"board 3x3 line 3 rules classic":)" + practice + "}}";
  CHECK(store_in(memory).training() == Training());
  CHECK(memory.set_aside.size() == 1);
}

TEST_CASE("what is kept of one game's puzzles stays within its limits") {
  Practice practice;
  Practice more;
  for (Fingerprint each = 0; each < Practice::most_seen + 5; ++each) more.seen.push_back(each);
  for (std::size_t each = 0; each < Practice::most_slips; ++each) practice.add_slip(std::to_string(each));
  practice.retire("9");
  more.add_slip("new");
  practice.merge(more);
  CHECK(practice.seen.front() == 5);
  CHECK(practice.slips.size() == Practice::most_slips);
  CHECK(std::ranges::none_of(practice.slips, &Slip::solved));
}

}  // namespace
}  // namespace tictactoe
