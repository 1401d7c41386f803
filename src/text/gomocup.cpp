#include "tictactoe/text/gomocup.hpp"

#include <map>

#include <fmt/format.h>

#include "text/command_reader.hpp"
#include "text/match_settings.hpp"
#include "tictactoe/app/options.hpp"

namespace tictactoe {
namespace {

constexpr int line_length = 5;

// The brain is always X to the engine, whoever began, since BOARD may set out any marks in any order.
constexpr Mark ours = Mark::x;
constexpr Mark theirs = Mark::o;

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

class Brain {
 public:
  explicit Brain(CommandReader& commands) : commands_(commands) {}

  /// The reply, which is empty where the protocol has none.
  std::string answer(const std::string& command, std::istream& fields) {
    if (command == "info") return note(fields);
    if (command == "about") return fmt::format(R"(name="tictactoe", version="{}")", version());
    if (command == "start") {
      const int side = take_numbers<1>(fields)[0];
      return start({side, side});
    }
    if (command == "rectstart") {
      const auto [columns, rows] = take_numbers<2>(fields);
      return start({columns, rows});
    }
    if (command == "restart") return start(board().size());
    if (command == "begin") return reply_to(marks_);
    if (command == "turn") return reply_to(with_mark(marks_, take_cell(fields), theirs));
    if (command == "board") return read_board();
    if (command == "takeback") return take_back(take_cell(fields));
    return "UNKNOWN command";
  }

 private:
  using Marks = std::map<Cell, Mark>;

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
    marks_.clear();
    settings_.start_game();
    return "OK";
  }

  [[nodiscard]] Marks with_mark(Marks marks, Cell cell, Mark mark) const {
    const auto refuse = [&](const char* why) {
      return ProtocolError(fmt::format("{},{} {}", cell.column, cell.row, why));
    };
    if (!board().contains(cell)) throw refuse("is off the board");
    if (!marks.emplace(cell, mark).second) throw refuse("is taken");
    return marks;
  }

  std::string take_back(Cell cell) {
    if (marks_.erase(cell) == 0) throw ProtocolError("there is no mark on that cell");
    return "OK";
  }

  /// Reads up to DONE even after a bad line, so that the rest are not taken for commands.
  std::string read_board() {
    Marks marks;
    std::optional<ProtocolError> first_error;
    while (const auto line = commands_.next()) {
      const std::string word = first_word(*line);
      if (word.empty()) continue;
      if (word == "done") return first_error ? throw ProtocolError(*first_error) : reply_to(marks);
      try {
        auto fields = fields_of(*line);
        const auto [column, row, owner] = take_numbers<3>(fields);
        if (owner != 1 && owner != 2) throw ProtocolError("a mark is 1 for ours or 2 for the opponent's");
        marks = with_mark(marks, {column, row}, owner == 1 ? ours : theirs);
      } catch (const ProtocolError& error) {
        if (!first_error) first_error = error;
      }
    }
    return "";
  }

  [[nodiscard]] Position position_of(const Marks& marks) const {
    const auto variant = settings_.variant();
    if (!variant)
      throw ProtocolError("unsupported rule: only 0 (five or more) and 1 (exactly five) are played");
    std::map<Mark, std::vector<Cell>> cells;
    for (const auto& [cell, mark] : marks) cells[mark].push_back(cell);
    return {Rules(*variant, board().size(), line_length), cells[ours], cells[theirs]};
  }

  std::string reply_to(const Marks& marks) {
    const auto began = std::chrono::steady_clock::now();
    const Position position = position_of(marks);
    if (position.over()) throw ProtocolError("the board is full");
    if (engine_memory_ != settings_.memory_for_tables())
      engine_.emplace(engine_memory_ = settings_.memory_for_tables());
    const Limits limits{.time = settings_.time_for_move(), .stop = commands_.listen_for_end()};
    const Cell move = engine_->best_move(position, limits).move;
    marks_ = with_mark(marks, move, ours);
    settings_.charge(std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began));
    return fmt::format("{},{}", move.column, move.row);
  }

  CommandReader& commands_;
  MatchSettings settings_;
  std::optional<Rules> board_;
  Marks marks_;
  std::optional<Engine> engine_;
  std::size_t engine_memory_ = 0;
};

}  // namespace

void run_gomocup(std::istream& in, std::ostream& out) {
  in.tie(nullptr);  // or reading on one thread would flush the output under another
  CommandReader commands(in);
  Brain brain(commands);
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
