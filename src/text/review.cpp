#include "text/batch.hpp"
#include "text/board_text.hpp"
#include "tictactoe/app/records.hpp"
#include "tictactoe/app/words.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

Json move_json(const Console& console, const Position& end, const Review& review, int index) {
  const Judgement& judgement = review[index];
  Json move{{"cell", name(end.moves()[index])},
            {"verdict", name(judgement.verdict)},
            {"chances", rounded(judgement.chances)}};
  if (judgement.doubtful) move["doubtful"] = true;
  if (judgement.better) {
    move["better"] = name(judgement.better->move);
    move["better_line"] = cells_json(judgement.better_line);
  }
  if (judgement.why) {
    move["reason"] = name(judgement.why->reason);
    move["text"] = console.words.say(move_remark(end, review, index).text);
    move["line"] = cells_json(judgement.line);
  }
  return move;
}

Json review_json(const Console& console, const Position& end, const Review& review) {
  Json moves = Json::array();
  for (int index = 0; index < end.move_count(); ++index)
    moves.push_back(move_json(console, end, review, index));
  const auto turn = turning_point(review);
  return {{"status", name(end.status())},
          {"turning_point", turn ? Json(*turn + 1) : Json()},
          {"decided", deciding_move(review).has_value()},
          {"moves", moves}};
}

void print_review(const Console& console, const Position& end, const Review& review) {
  console.out << board_text(picture_of(end), console.colour) << '\n';
  for (int index = 0; index < end.move_count(); ++index) {
    console.say(move_remark(end, review, index));
    const Judgement& judgement = review[index];
    if (!judgement.better) continue;
    console.say_line("review.line", judgement.line, judgement.value);
    console.say_line("review.better_line", judgement.better_line, judgement.better->value);
  }
  console.out << '\n';
  console.say(end.over() ? result_words(end.status()) : "review.unfinished");
  if (const auto why = end.over() ? situation(end) : std::nullopt) console.say(*why);
  console.say(game_remark(end, review, Viewpoint()));
}

}  // namespace

ExitStatus review_command(const Console& console) {
  const Options& options = console.options;
  try {
    const Record record =
        load_record(options.record.value(), console.in, RecordDefaults{console.rules(), options.variant});
    if (record.note) console.errors << console.words.say(*record.note) << '\n';
    const Position& end = record.game.position();
    Engine engine;
    const Review review = review_game(engine, end, review_limits(options.time));
    if (options.json) console.out << review_json(console, end, review) << '\n';
    if (!options.json) print_review(console, end, review);
    return exit_done;
  } catch (const InputError& error) {
    if (options.json) print_error(console, error.cause());
    console.complain(error.cause());
    return exit_failed;
  }
}

}  // namespace tictactoe
