#pragma once

#include <functional>

#include "tictactoe/ai/levels.hpp"
#include "tictactoe/ai/puzzle.hpp"

// Questions to the engine and its answers are plain data, so that they can cross to a thread or a worker.

namespace tictactoe {

struct Question {
  enum class Kind : std::uint8_t {
    move,       ///< What does `level` play here?
    advice,     ///< What is every move worth, and why is the best one best?
    judgement,  ///< How good was the last move?
    review,     ///< How good was every move?
    compose,    ///< What is a puzzle under these rules that meets `wish`?
    pose,       ///< What is the puzzle in this position?
    defend,     ///< The last move served `aim`. What is the reply, and the puzzle after it?
    refute,     ///< The last move did not serve `aim`. Why not?
  };

  Kind kind = Kind::move;
  Position position{};
  Level level = Level::master;
  std::uint64_t seed = 0;
  std::optional<std::chrono::milliseconds> time = {};  ///< Absent for the kind's usual limit.
  std::uint64_t nodes = Limits::most_nodes;
  Wish wish = {};
  Aim aim = {};

  friend bool operator==(const Question&, const Question&) = default;
};

struct Advice {
  Analysis analysis;
  Explanation hint;
};

/// What has been found so far. Each answer to a question replaces the one before.
struct Answer {
  bool final = true;
  std::optional<Cell> move = {};
  std::optional<Progress> progress = {};  ///< On the way to advice.
  std::optional<Advice> advice = {};
  Review review = {};  ///< For a judgement or a refutation, of the last move alone.
  int judged = 0;      ///< How many moves the review has reached.
  std::optional<Puzzle> puzzle = {};
};

/// Works on a question, and posts answers up to a final one unless it is stopped. Advice may use `threads`.
void answer(Engine& engine, const Question& question, const std::stop_token& stop,
            const std::function<void(Answer)>& post, int threads = 1);

}  // namespace tictactoe
