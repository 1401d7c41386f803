#include "text/batch.hpp"
#include "text/board_text.hpp"
#include "tictactoe/app/words.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

Json analysis_json(const Console& console, const Position& position, const Analysis& analysis) {
  Json json{{"status", name(position.status())}, {"solved", analysis.solved}};
  if (analysis.best) json["best"] = name(*analysis.best);
  Json& values = json["values"] = Json::object();
  for (const auto& [move, value] : analysis.values) values[name(move)] = name(value);
  if (analysis.best) {
    const Explanation hint = explain_best(position, analysis);
    json["reason"] = name(hint.reason);
    json["text"] = console.words.say(hint_remark(position, hint).text);
    json["line"] = cells_json(analysis.line);
    json["chances"] = rounded(analysis.chances);
  }
  return json;
}

void print_analysis(const Console& console, const Position& position, const Analysis& analysis) {
  std::map<Cell, std::string> labels;
  for (const auto& [move, value] : analysis.values) {
    labels[move] = value.outcome == Outcome::unknown ? "?" : name(value);
  }
  console.out << board_text(picture_of(position), console.colour, labels);
  if (!analysis.best) return console.say(result_words(position.status()));
  const Phrase side = phrase(position.turn());
  console.say("analyze.key");
  console.say(Phrase("analyze.best")
                  .with("side", side)
                  .with("move", phrase(*analysis.best))
                  .with("text", hint_remark(position, explain_best(position, analysis)).text));
  const Value value = analysis.value_of(*analysis.best);
  console.say_line("analyze.line", analysis.line, value);
  if (!value.known()) {
    console.say(
        Phrase("analyze.chances").with("side", side).with("percent", estimated_percent(analysis.chances)));
  }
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

}  // namespace tictactoe
