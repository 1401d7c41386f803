#include "text/match_messages.hpp"

#include <ostream>

#include <fmt/format.h>

namespace tictactoe {
namespace {

std::string outlook(Value value, double chances) {
  return value.known() ? "proven " + name(value) : fmt::format("estimate {:.0f}%", 100 * chances);
}

}  // namespace

std::string coordinates(Cell cell) { return fmt::format("{},{}", cell.column, cell.row); }

void MatchMessages::greet_yixin() {
  for_yixin_ = true;
  send(fmt::format("INFO MAX_THREAD_NUM {}", Limits::most_threads));
}

void MatchMessages::tell(const Progress& progress, const Rules& rules) {
  const double chances = chances_of(progress.value, progress.estimate);
  std::string text = fmt::format("depth {} {} line {}", progress.depth, outlook(progress.value, chances),
                                 names(progress.line, rules));
  if (progress.depth == 0 || text == last_) return;  // A move that needs no search has no estimate.
  show_best(progress.line, chances, rules);
  send(last_ = std::move(text));
}

void MatchMessages::tell(const Analysis& analysis, int count, const Rules& rules) {
  for (const auto& [move, value] : analysis.values) {
    if (for_yixin_ && value.outcome == Outcome::loss) send("REALTIME LOSE " + coordinates(move));
  }
  for (int place = 0; place < count && place < std::ssize(analysis.choices); ++place) {
    const auto& [move, value, chances] = analysis.choices[place];
    const std::vector<Cell> line = place == 0 && !analysis.line.empty() ? analysis.line : std::vector{move};
    if (place == 0) show_best(line, chances, rules);
    send(fmt::format("choice {} {} line {}", place + 1, outlook(value, chances), names(line, rules)));
  }
}

void MatchMessages::send(const std::string& text) { out_ << "MESSAGE " << text << std::endl; }

void MatchMessages::show_best(const std::vector<Cell>& line, double chances, const Rules& rules) {
  if (!for_yixin_) return;
  send("REALTIME BEST " + coordinates(line.front()));
  send(fmt::format("REALTIME VAL {:.0f}", 100 * chances));
  send("REALTIME PV " + names(line, rules));
}

std::string MatchMessages::names(const std::vector<Cell>& line, const Rules& rules) const {
  std::string text;
  for (const Cell cell : line) {
    if (!text.empty()) text += ' ';
    // What we take for the column is Yixin-Board's row, which it numbers from the bottom.
    text += for_yixin_ ? fmt::format("{:c}{}", 'A' + cell.row, rules.size().columns - cell.column)
                       : coordinates(cell);
  }
  return text;
}

}  // namespace tictactoe
