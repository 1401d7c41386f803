#include <functional>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "text/board_text.hpp"
#include "text/console.hpp"
#include "text/read_line.hpp"
#include "tictactoe/app/coach_words.hpp"
#include "tictactoe/app/records.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

using Json = nlohmann::ordered_json;

/// Stands in an answer's place. A person at a terminal reads the error stream, and needs no second copy.
void print_error(const Console& console, const Phrase& cause) {
  const std::string words = console.words.say(cause);
  if (console.options.json) {
    console.out << Json{{"error", words}} << '\n';
  } else if (!console.one_screen) {
    console.out << "error: " << words << '\n';
  }
}

/// Answers the move list in the arguments, or else each one on the input. A bad one gets its error in
/// the answer's place, so that answers stay in step with questions.
ExitStatus answer_each(const Console& console, const std::function<void(const Position&)>& answer) {
  ExitStatus status = exit_done;
  const auto answer_one = [&](const std::string& moves, const Phrase& source) {
    try {
      answer(read_moves(moves, console.rules()));
    } catch (const InputError& error) {
      print_error(console, error.cause());
      console.out.flush();
      console.complain(source.with("cause", error.cause()));
      status = exit_failed;
    }
    console.out.flush();
  };
  if (!console.options.moves.empty()) {
    answer_one(fmt::format("{}", fmt::join(console.options.moves, " ")), "error.in_arguments");
    return status;
  }
  for (long long number = 1; console.out; ++number) {
    const auto line = read_line(console.in);
    if (!line) break;
    answer_one(*line, Phrase("error.in_line").with("number", number));
  }
  return status;
}

Json analysis_json(const Console& console, const Position& position, const Analysis& analysis) {
  Json json{{"status", name(position.status())}, {"solved", analysis.solved}};
  if (analysis.best) json["best"] = name(*analysis.best);
  Json& values = json["values"] = Json::object();
  for (const auto& [move, value] : analysis.values) values[name(move)] = name(value);
  if (analysis.best) {
    const Explanation hint = explain_best(position, analysis);
    json["reason"] = name(hint.reason);
    json["text"] = console.words.say(hint_remark(position, hint).text);
  }
  return json;
}

void print_analysis(const Console& console, const Position& position, const Analysis& analysis) {
  std::map<Cell, std::string> labels;
  for (const auto& [move, value] : analysis.values)
    labels[move] = value.outcome == Outcome::unknown ? "?" : name(value);
  console.out << board_text(picture_of(position), console.colour, labels);
  if (position.over()) return console.say(result_words(position.status()));
  console.say("analyze.key");
  console.say(Phrase("analyze.best")
                  .with("side", phrase(position.turn()))
                  .with("move", phrase(analysis.best.value()))
                  .with("text", hint_remark(position, explain_best(position, analysis)).text));
}

Json review_json(const Console& console, const Position& end, const Review& review) {
  Json moves = Json::array();
  for (int index = 0; index < end.move_count(); ++index) {
    const Judgement& judgement = review[index];
    Json move{{"cell", name(end.moves()[index])}, {"verdict", name(judgement.verdict)}};
    if (judgement.better) move["better"] = name(judgement.better->move);
    if (judgement.why) {
      move["reason"] = name(judgement.why->reason);
      move["text"] = console.words.say(move_remark(end, review, index).text);
    }
    moves.push_back(std::move(move));
  }
  const auto last = last_mistake(review);
  return {
      {"status", name(end.status())}, {"turning_point", last ? Json(*last + 1) : Json()}, {"moves", moves}};
}

void print_review(const Console& console, const Position& end, const Review& review) {
  console.out << board_text(picture_of(end), console.colour) << '\n';
  for (int index = 0; index < end.move_count(); ++index) console.say(move_remark(end, review, index));
  console.out << '\n';
  console.say(end.over() ? result_words(end.status()) : "review.unfinished");
  if (const auto why = end.over() ? situation(end) : std::nullopt) console.say(*why);
  console.say(game_remark(end, review, std::nullopt));
}

}  // namespace

ExitStatus analyze_command(const Console& console) {
  Engine engine;
  return answer_each(console, [&](const Position& position) {
    const Analysis analysis = engine.analyze(position, console.options.limits);
    if (!console.options.json) return print_analysis(console, position, analysis);
    console.out << analysis_json(console, position, analysis) << '\n';
  });
}

ExitStatus move_command(const Console& console) {
  Engine engine;
  Random random(console.options.seed);
  return answer_each(console, [&](const Position& position) {
    if (position.over()) throw InputError("cause.game_over");
    console.out << name(choose_move(engine, position, console.options.level, console.options.limits, random))
                << '\n';
  });
}

ExitStatus review_command(const Console& console) {
  try {
    const Record record = load_record(console.options.record.value(), console.in,
                                      RecordDefaults{console.rules(), console.options.variant});
    if (record.note) console.errors << console.words.say(*record.note) << '\n';
    const Position& end = record.game.position();
    Engine engine;
    const Review review = review_game(engine, end, console.options.limits);
    if (console.options.json) console.out << review_json(console, end, review) << '\n';
    if (!console.options.json) print_review(console, end, review);
    return exit_done;
  } catch (const InputError& error) {
    if (console.options.json) print_error(console, error.cause());
    console.complain(error.cause());
    return exit_failed;
  }
}

}  // namespace tictactoe
