#include "tictactoe/text/gomocup.hpp"

#include <fmt/format.h>

#include "text/command_reader.hpp"
#include "text/match_board.hpp"
#include "text/match_settings.hpp"
#include "tictactoe/app/options.hpp"

namespace tictactoe {
namespace {

constexpr int line_length = 5;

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
  explicit Brain(CommandReader& commands) : commands_(commands) {}

  /// The reply, which is empty where the protocol has none.
  std::string answer(const std::string& command, std::istream& fields) {
    if (command == "info") return note(fields);
    if (command == "about") return fmt::format(R"(name="tictactoe", version="{}")", version());
    if (command == "start" || command == "rectstart") return start(take_size(fields));
    if (command == "restart") return start(board().size());
    if (command == "begin") return reply_to(marks_);
    if (command == "turn") return reply_to(with_mark(marks_, take_cell(fields), MatchBoard::theirs));
    if (command == "board") return read_board();
    if (command == "takeback") return take_back(take_cell(fields));
    return "UNKNOWN command";
  }

 private:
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
    const auto refuse = [&](const char* why) {
      return ProtocolError(fmt::format("{},{} {}", cell.column, cell.row, why));
    };
    if (!board().contains(cell)) throw refuse("is off the board");
    if (!marks.add(cell, mark)) throw refuse("is taken");
    return marks;
  }

  std::string take_back(Cell cell) {
    if (!marks_.remove(cell)) throw ProtocolError("there is no mark on that cell");
    return "OK";
  }

  /// Reads up to DONE even after a bad line, so that the rest are not taken for commands.
  std::string read_board() {
    MatchBoard marks;
    std::optional<ProtocolError> first_error;
    while (const auto line = commands_.next()) {
      const std::string word = first_word(*line);
      if (word.empty()) continue;
      if (word == "done") return first_error ? throw ProtocolError(*first_error) : reply_to(marks);
      try {
        auto fields = fields_of(*line);
        const auto [column, row, owner] = take_numbers<3>(fields);
        if (owner != 1 && owner != 2) throw ProtocolError("a mark is 1 for ours or 2 for the opponent's");
        marks = with_mark(marks, {column, row}, owner == 1 ? MatchBoard::ours : MatchBoard::theirs);
      } catch (const ProtocolError& error) {
        if (!first_error) first_error = error;
      }
    }
    return "";
  }

  [[nodiscard]] Position position_of(const MatchBoard& marks) const {
    const auto variant = settings_.variant();
    if (!variant)
      throw ProtocolError("unsupported rule: only 0 (five or more) and 1 (exactly five) are played");
    return marks.position(Rules(*variant, board().size(), line_length));
  }

  std::string reply_to(const MatchBoard& marks) {
    const auto began = std::chrono::steady_clock::now();
    const Position position = position_of(marks);
    if (position.over()) throw ProtocolError("the board is full");
    if (engine_memory_ != settings_.memory_for_tables())
      engine_.emplace(engine_memory_ = settings_.memory_for_tables());
    const Limits limits{.time = settings_.time_for_move(), .stop = commands_.listen_for_end()};
    const Cell move = engine_->best_move(position, limits).move;
    marks_ = with_mark(marks, move, MatchBoard::ours);
    settings_.charge(std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began));
    return fmt::format("{},{}", move.column, move.row);
  }

  CommandReader& commands_;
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
