#include "app/records/results.hpp"

#include "tictactoe/app/words.hpp"
#include "tictactoe/core/scanner.hpp"

namespace tictactoe {
namespace {

// Each is spelt without its separators, so "10" is "1-0" and "1:0".
constexpr auto scores = std::to_array<std::pair<std::string_view, Status>>({
    {"10", Status::x_won},
    {"01", Status::o_won},
    {"1212", Status::draw},
    {"0505", Status::draw},
    {"½½", Status::draw},
});
constexpr auto sides = std::to_array<std::pair<std::string_view, Status>>({
    {"x", Status::x_won},
    {"black", Status::x_won},
    {"黑", Status::x_won},
    {"o", Status::o_won},
    {"white", Status::o_won},
    {"白", Status::o_won},
});
constexpr auto wins = std::to_array<std::string_view>({"wins", "won", "win", "获胜", "胜", "赢了", "赢"});
constexpr auto draws = std::to_array<std::string_view>({"draw", "drawn", "tie", "平局", "和棋"});

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::optional<Status> status_in_words(std::string_view text) {
  if (std::ranges::count(draws, text) > 0) return Status::draw;
  for (const auto& [side, status] : sides) {
    if (!take_prefix(text, side)) continue;
    if (!take_prefix(text, "方")) take_prefix(text, "棋");
    return std::ranges::count(wins, text) > 0 ? std::optional(status) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

std::optional<StatedResult> read_result(std::string_view plain) {
  Scanner text(plain);
  text.skip_separators();
  StatedResult result{std::string(text.rest().substr(0, text.rest().find_last_not_of(" \t\r\n") + 1))};
  result.someone_won = text.take_one_of("#");
  text.skip_separators();
  text.take_move_number();
  text.skip_separators();
  if (!text.take_word("result")) text.take_word("结果");
  std::string joined;
  int tokens = 0;
  for (text.skip_separators(); !text.done(); text.skip_separators(), ++tokens) joined += text.take_token();
  if (joined == "*" || (joined.empty() && result.someone_won)) return result;
  result.status = status_in_words(joined);
  for (const auto& [score, status] : scores) {
    if (joined == score && tokens > 1) result.status = status;
  }
  return result.status ? std::optional(result) : std::nullopt;
}

void check_result(const StatedResult& result, const Position& end) {
  const bool agrees = result.status.value_or(end.status()) == end.status() &&
                      (!result.someone_won || end.status() != Status::draw);
  if (agrees || !end.over()) return;
  throw InputError(Phrase("error.result")
                       .with("text", Phrase::excerpt(result.written))
                       .with("result", result_words(end.status())));
}

}  // namespace tictactoe
