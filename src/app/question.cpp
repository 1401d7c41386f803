#include "tictactoe/app/question.hpp"

namespace tictactoe {
namespace {

using Post = std::function<void(Answer)>;

/// A move that is tried gets its answer within a blink.
constexpr std::chrono::milliseconds judgement_time{250};

Limits limits_of(const Question& question, const std::stop_token& stop) {
  Limits limits = question.kind == Question::Kind::review ? review_limits(question.time) : Limits();
  if (question.kind == Question::Kind::judgement || question.kind == Question::Kind::refute)
    limits.time = judgement_time;
  limits.time = question.time.value_or(limits.time);
  limits.nodes = std::min(limits.nodes, question.nodes);
  limits.stop = stop;
  return limits;
}

Answer advise(Engine& engine, const Position& position, Limits limits, const Post& post) {
  limits.report = [&post](const Progress& progress) { post({.final = false, .progress = progress}); };
  const Analysis analysis = engine.analyze(position, limits);
  return {.advice = Advice{analysis, explain_best(position, analysis)}};
}

Answer review(Engine& engine, const Position& end, const Limits& limits, const Post& post) {
  const auto so_far = [&post](const Review& found, int judged) {
    post({.final = false, .review = found, .judged = judged});
  };
  return {.review = review_game(engine, end, limits, so_far), .judged = end.move_count()};
}

Answer compose(Engine& engine, const Question& question, Random& random, const std::stop_token& stop) {
  Answer found;
  compose_puzzles(engine, question.position.rules(), question.wish, random, stop, [&found](Puzzle puzzle) {
    found.puzzle = std::move(puzzle);
    return false;
  });
  return found;
}

Answer defend(Engine& engine, const Question& question, Random& random, const std::stop_token& stop) {
  Sequel sequel = defend_puzzle(engine, question.position, question.aim, random, stop);
  return {.move = sequel.defence, .puzzle = std::move(sequel.rest)};
}

Answer work_on(Engine& engine, const Question& question, const Limits& limits, const Post& post) {
  Random random(question.seed);
  switch (question.kind) {
    case Question::Kind::advice: return advise(engine, question.position, limits, post);
    case Question::Kind::judgement: return {.review = {judge_last_move(engine, question.position, limits)}};
    case Question::Kind::review: return review(engine, question.position, limits, post);
    case Question::Kind::compose: return compose(engine, question, random, limits.stop);
    case Question::Kind::pose: return {.puzzle = pose_puzzle(engine, question.position, limits.stop)};
    case Question::Kind::defend: return defend(engine, question, random, limits.stop);
    case Question::Kind::refute:
      return {.review = {refute_attempt(engine, question.position, question.aim, limits)}};
    case Question::Kind::move: break;
  }
  return {.move = choose_move(engine, question.position, question.level, limits, random)};
}

}  // namespace

void answer(Engine& engine, const Question& question, const std::stop_token& stop, const Post& post,
            int threads) {
  Limits limits = limits_of(question, stop);
  if (question.kind == Question::Kind::advice) limits.threads = threads;
  Answer found = work_on(engine, question, limits, post);
  if (!stop.stop_requested()) post(std::move(found));
}

}  // namespace tictactoe
