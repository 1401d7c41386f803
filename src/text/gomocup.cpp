#include "tictactoe/text/gomocup.hpp"

#include <fmt/format.h>

#include "text/command_reader.hpp"
#include "text/match_board.hpp"
#include "text/match_messages.hpp"
#include "text/match_settings.hpp"
#include "tictactoe/app/options.hpp"

namespace tictactoe {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int line_length = 5;
constexpr std::uint64_t first_round_nodes = 50'000;

std::chrono::milliseconds since(Clock::time_point start) {
  return std::chrono::ceil<std::chrono::milliseconds>(Clock::now() - start);
}

/// Answered with ERROR. The protocol is read by programs, so its words are not translated.
struct ProtocolError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <std::size_t count>
std::array<int, count> take_numbers(std::istream& fields) {
  std::array<int, count> numbers{};
  for (int& number : numbers) fields >> number;
  std::string extra;
  if (!fields || fields >> extra) throw ProtocolError(fmt::format("expected {} whole number(s)", count));
  return numbers;
}

Cell take_cell(std::istream& fields) {
  const auto [column, row] = take_numbers<2>(fields);
  return {column, row};
}

/// One side or both, since Yixin-Board sends "START 15 15".
BoardSize take_size(std::istream& fields) {
  int columns = 0;
  if (!(fields >> columns)) throw ProtocolError("expected the board's size");
  return {columns, (fields >> std::ws).eof() ? columns : take_numbers<1>(fields)[0]};
}

class Brain {
 public:
  Brain(CommandReader& commands, std::ostream& out) : commands_(commands), messages_(out) {}

  /// The reply, which is empty where the protocol has none.
  std::string answer(const std::string& command, std::istream& fields) {
    if (command == "info") return note(fields);
    if (command == "about") return fmt::format(R"(name="tictactoe", version="{}")", version());
    if (command == "start" || command == "rectstart") return start(oriented(take_size(fields)));
    if (command == "restart") return start(board().size());
    if (command == "begin") return reply_to(marks_);
    if (command == "turn") return reply_to(with_mark(marks_, take_cell(fields), MatchBoard::theirs));
    if (command == "board") {
      const auto marks = read_board();
      return marks ? reply_to(*marks) : "";
    }
    if (command == "takeback") return take_back(take_cell(fields));
    return answer_yixin(command, fields);
  }

 private:
  /// The commands that Yixin-Board adds.
  std::string answer_yixin(const std::string& command, std::istream& fields) {
    if (command == "yxnbest") return analyze(take_numbers<1>(fields)[0]);
    if (command == "yxsearchdefend") return analyze(Rules::max_cells);
    if (command == "yxshowforbid") return "FORBID .";  // None of our rules forbids a move.
    if (command == "yxshowinfo") {
      messages_.greet_yixin();
    } else if (command == "yxboard") {
      marks_ = read_board().value_or(marks_);
    } else if (command == "yxhashclear") {
      engine().forget();
    } else if (command == "yxquerydatabaseall") {
      read_to_done();  // It asks after every move, and there is no database.
    } else if (command != "yxstop") {
      return "UNKNOWN command";
    }
    return "";
  }

  /// Yixin-Board gives the width first, but a cell's row first. To us its board is on its side.
  [[nodiscard]] BoardSize oriented(BoardSize size) const {
    return messages_.for_yixin() ? BoardSize{size.rows, size.columns} : size;
  }

  [[nodiscard]] const Rules& board() const {
    if (!board_) throw ProtocolError("no game has been started");
    return *board_;
  }

  std::string note(std::istream& fields) {
    std::string key;
    long long value = 0;
    if (fields >> key >> value) settings_.set(key, value);
    return "";
  }

  std::string start(BoardSize size) {
    try {
      board_ = Rules(Variant::classic, size, line_length);
    } catch (const InputError&) {
      throw ProtocolError("unsupported size: a side is at most 20, and five in a row must fit");
    }
    marks_ = {};
    settings_.start_game();
    return "OK";
  }

  [[nodiscard]] MatchBoard with_mark(MatchBoard marks, Cell cell, Mark mark) const {
    const auto refuse = [&](const char* why) { return ProtocolError(coordinates(cell) + " " + why); };
    if (!board().contains(cell)) throw refuse("is off the board");
    if (!marks.add(cell, mark)) throw refuse("is taken");
    return marks;
  }

  std::string take_back(Cell cell) {
    if (!marks_.remove(cell)) throw ProtocolError("there is no mark on that cell");
    return "OK";
  }

  /// The lines before DONE, but for blank ones. Nothing if the input ends first.
  std::optional<std::vector<std::string>> read_to_done() {
    std::vector<std::string> lines;
    while (auto line = commands_.next()) {
      const std::string word = first_word(*line);
      if (word == "done") return lines;
      // With more lines than cells, one of those that are kept is at fault.
      if (!word.empty() && lines.size() <= Rules::max_cells) lines.push_back(std::move(*line));
    }
    return std::nullopt;
  }

  std::optional<MatchBoard> read_board() {
    const auto lines = read_to_done();
    if (!lines) return std::nullopt;
    MatchBoard marks;
    for (const std::string& line : *lines) {
      auto fields = fields_of(line);
      const auto [column, row, owner] = take_numbers<3>(fields);
      if (owner != 1 && owner != 2) throw ProtocolError("a mark is 1 for ours or 2 for the opponent's");
      marks = with_mark(marks, {column, row}, owner == 1 ? MatchBoard::ours : MatchBoard::theirs);
    }
    return marks;
  }

  [[nodiscard]] Position position_of(const MatchBoard& marks) const {
    const auto variant = settings_.variant();
    if (!variant)
      throw ProtocolError("unsupported rule: only 0 (five or more) and 1 (exactly five) are played");
    Position position = marks.position(Rules(*variant, board().size(), line_length));
    if (position.over()) throw ProtocolError("the board is full");
    return position;
  }

  Engine& engine() {
    if (engine_memory_ != settings_.memory_for_tables())
      engine_.emplace(engine_memory_ = settings_.memory_for_tables());
    return *engine_;
  }

  std::string reply_to(const MatchBoard& marks) {
    const auto began = Clock::now();
    const Position position = position_of(marks);
    std::stop_source stop = commands_.listen();
    Limits limits = settings_.limits();
    limits.stop = stop.get_token();
    limits.report = [&](const Progress& progress) {
      messages_.tell(progress, board());
      if (settings_.deep_enough(progress.depth)) stop.request_stop();
    };
    return play(marks, engine().best_move(position, limits).move, began);
  }

  /// Lists the best moves again and again, with twice the nodes each time, and then plays the best.
  std::string analyze(int count) {
    const auto began = Clock::now();
    const Position position = position_of(marks_);
    const Limits whole = settings_.limits();
    Limits round = whole;
    round.stop = commands_.listen().get_token();
    std::optional<Cell> best;
    for (std::uint64_t nodes = first_round_nodes;; nodes *= 2) {
      round.nodes = std::min(nodes, whole.nodes);
      const Analysis analysis = engine().analyze(position, round);
      round.time = whole.time - since(began);
      const bool cut_short = round.stop.stop_requested() || round.time.count() <= 0;
      if (cut_short && best) break;
      best = analysis.best;
      messages_.tell(analysis, count, board());
      if (cut_short || round.nodes == whole.nodes || analysis.value_of(*best).known()) break;
    }
    return play(marks_, *best, began);
  }

  std::string play(const MatchBoard& marks, Cell move, Clock::time_point began) {
    marks_ = with_mark(marks, move, MatchBoard::ours);
    settings_.charge(since(began));
    messages_.end_move();
    return coordinates(move);
  }

  CommandReader& commands_;
  MatchMessages messages_;
  MatchSettings settings_;
  std::optional<Rules> board_;
  MatchBoard marks_;
  std::optional<Engine> engine_;
  std::size_t engine_memory_ = 0;
};

}  // namespace

void run_gomocup(std::istream& in, std::ostream& out) {
  in.tie(nullptr);  // or reading on one thread would flush the output under another
  CommandReader commands(in);
  Brain brain(commands, out);
  while (const auto line = commands.next()) {
    auto fields = fields_of(*line);
    std::string command;
    if (!(fields >> command)) continue;
    if (command == "end") return;
    try {
      const std::string reply = brain.answer(command, fields);
      if (!reply.empty()) out << reply << std::endl;
    } catch (const ProtocolError& error) {
      out << "ERROR " << error.what() << std::endl;
    }
  }
}

}  // namespace tictactoe
