#include "app/records/formats.hpp"
#include "app/records/results.hpp"
#include "app/records/sgf_file.hpp"
#include "tictactoe/app/words.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

constexpr auto go_rules =
    std::to_array<std::string_view>({"aga", "chinese", "goe", "japanese", "korean", "nz"});

[[noreturn]] void refuse(const char* error, std::string_view text) {
  throw InputError(Phrase(error).with("text", Phrase::excerpt(text)));
}

BoardSize size_of(const SgfFile& file) {
  std::string written = file.fact("SZ");
  if (written.empty()) return usual_five_board;
  std::ranges::replace(written, ':', 'x');
  const auto size = read_size(written);
  if (!size) refuse("error.not_a_size", written);
  return *size;
}

/// Five in a row is GM[4], but real files say 1, which is Go, and 5 too.
void check_game(const SgfFile& file, const RecordDefaults& defaults) {
  const std::string game = file.fact("GM");
  if (game == "4" || game == "5") return;
  if (!game.empty() && game != "1") refuse("error.sgf_game", game);
  // An editor for Go leaves its komi and rules in any file, so on five in a row's own board they prove
  // nothing.
  const auto is_set = [&](const char* property) {
    return file.fact(property).find_first_not_of("0.") != std::string::npos;
  };
  const bool go = is_set("KM") || is_set("HA") || is_set("TB") || is_set("TW") ||
                  std::ranges::count(go_rules, file.fact("RU")) > 0;
  if (go && size_of(file) != usual_five_board) refuse_unless_asked("other_game.go", defaults);
}

/// RU is a Gomocup rule number, or a name.
std::optional<Variant> variant_of(const SgfFile& file, const RecordDefaults& defaults) {
  const std::map<std::string, std::string> numbers{
      {"0", "freestyle"}, {"1", "standard"}, {"4", "renju"}, {"8", "caro"}, {"9", "caro"}};
  std::string rules = file.fact("RU");
  if (rules.empty() || rules == "gomoku" || std::ranges::count(go_rules, rules) > 0) return std::nullopt;
  if (numbers.contains(rules)) rules = numbers.at(rules);
  const auto variant = named<Variant>(rules) ? named<Variant>(rules) : variant_of_league(rules, defaults);
  if (!variant)
    refuse_unless_asked(Phrase("other_game.unknown").with("text", Phrase::excerpt(rules)), defaults);
  return variant;
}

/// The column and then the row from the top, where players count rows from the bottom.
Cell cell_of(std::string_view point, const Rules& rules) {
  const Cell cell =
      point.size() == 2 ? Cell{point[0] - 'a', rules.rows() - 1 - (point[1] - 'a')} : Cell{-1, -1};
  if (rules.contains(cell)) return cell;
  throw InputError(Phrase("error.sgf_point")
                       .with("text", Phrase::excerpt(point))
                       .with("board", Phrase::verbatim(name(rules.size()))));
}

/// A point, or a rectangle such as "aa:cc".
std::vector<Cell> cells_of(std::string_view points, const Rules& rules) {
  const std::size_t colon = points.find(':');
  const Cell from = cell_of(points.substr(0, colon), rules);
  const Cell to = colon == std::string_view::npos ? from : cell_of(points.substr(colon + 1), rules);
  std::vector<Cell> cells;
  for (Cell start : Line{from, {from.column, to.row}}.cells()) {
    std::ranges::copy(Line{start, {to.column, start.row}}.cells(), std::back_inserter(cells));
  }
  return cells;
}

Position start_of(const SgfFile& file, const Rules& rules) {
  Setup setup;
  for (const auto& [mark, points] : file.stones) {
    std::ranges::copy(cells_of(points, rules), std::back_inserter(mark == Mark::x ? setup.x : setup.o));
    if (std::ssize(setup.x) + std::ssize(setup.o) > rules.cell_count())
      break;  // So some cell is given twice.
  }
  const std::string turn = file.fact("PL");
  const bool white = turn.empty() ? setup.x.size() > setup.o.size() : turn == "w" || turn == "2";
  setup.turn = white ? Mark::o : Mark::x;
  if (turn.empty() && !file.moves.empty()) setup.turn = file.moves.front().side;
  return set_up(rules, setup);
}

void play(Game& game, const SgfFile::Move& move) {
  game.seek(move.ply);
  const auto about = [&](const char* error) {
    return InputError(Phrase(error).with("number", move.ply + 1));
  };
  if (move.point.empty() || (move.point == "tt" && !game.rules().contains({19, 19})))
    throw about("error.sgf_pass");
  if (move.side != game.position().turn()) throw about("error.sgf_turn");
  const Cell cell = cell_of(move.point, game.rules());
  if (game.position().refusal(cell) == Refusal::taken) throw about("error.sgf_capture");
  check_move(game.position(), cell, name(cell));
  game.play(cell);
}

StatedResult result_of(const SgfFile& file) {
  const std::string written = file.fact("RE");
  if (written.starts_with("b+")) return {written, Status::x_won};
  if (written.starts_with("w+")) return {written, Status::o_won};
  return {written, written == "0" || written == "draw" ? std::optional(Status::draw) : std::nullopt};
}

}  // namespace

Record read_sgf(std::string_view text, const RecordDefaults& defaults) {
  const SgfFile file = parse_sgf(text);
  check_game(file, defaults);
  Record record = replay_five(size_of(file), variant_of(file, defaults), defaults, [&](const Rules& rules) {
    Game game(start_of(file, rules));
    for (const SgfFile::Move& move : file.moves) play(game, move);
    game.seek(0);
    game.seek(game.length());
    return game;
  });
  check_result(result_of(file), record.game.position());
  if (file.has_more_games)
    record.note = record.note ? *record.note + "record.first_game" : "record.first_game";
  return record;
}

}  // namespace tictactoe
