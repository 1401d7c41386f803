#include "tictactoe/text/gomocup.hpp"

#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/text.hpp"
#include "text/command_reader.hpp"
#include "text/match_board.hpp"
#include "text/match_settings.hpp"

namespace tictactoe {
namespace {

using Lines = std::vector<std::string>;

bool is_message(const std::string& line) { return line.starts_with("MESSAGE "); }

Lines output_for(std::istream& in) {
  std::ostringstream out;
  run_gomocup(in, out);
  return split(out.str(), '\n');
}

Lines output_for(const std::string& commands) {
  std::istringstream in(commands);
  return output_for(in);
}

Lines without_messages(Lines lines) {
  std::erase_if(lines, is_message);
  return lines;
}

Lines replies_to(const std::string& commands) {
  return without_messages(output_for("INFO timeout_turn 5\n" + commands));
}

/// Each reply's first word.
Lines kinds_of_reply(const std::string& commands) {
  Lines replies = replies_to(commands);
  for (std::string& reply : replies)
    reply = std::isdigit(reply[0]) != 0 ? "move" : reply.substr(0, reply.find_first_of(" ="));
  return replies;
}

TEST_CASE("each command gets its kind of reply, in either case and with CRLF") {
  CHECK(
      kinds_of_reply("about\r\nSTART 20\r\n\r\nINFO colour blue\nturn 19,19\nTAKEBACK 19,19\nRESTART\nBEGIN\n"
                     "DANCE\nRECTSTART 7,12\nTURN 6,11\nEND\nABOUT\n") ==
      Lines{"name", "OK", "move", "OK", "OK", "move", "UNKNOWN", "OK", "move"});
}

TEST_CASE("what cannot be done gets an error, and play goes on") {
  CHECK(kinds_of_reply(
            "BEGIN\nSTART 4\nSTART 21\nSTART 15\nTURN 15,0\nTURN x\nTAKEBACK 1,1\nTURN 0,0\nTURN 0,0\n"
            "BOARD\n1,1,1\n1,1,2\n2,2,2\nDONE\nINFO rule 4\nTURN 14,14\nINFO rule 0\nTURN 14,14\n") ==
        Lines{"ERROR", "ERROR", "ERROR", "OK", "ERROR", "ERROR", "ERROR", "move", "ERROR", "ERROR", "ERROR",
              "move"});
}

TEST_CASE("BOARD takes marks in any order, and the brain wins before it blocks") {
  const std::string theirs = "0,5,2\n1,5,2\n2,5,2\n3,5,2\n";
  CHECK(replies_to("START 15\nBOARD\n" + theirs + "9,9,1\nDONE\n").back() == "4,5");
  CHECK(replies_to("START 15\nBOARD\n3,0,1\n0,0,1\n" + theirs + "2,0,1\n1,0,1\nDONE\n").back() == "4,0");
}

TEST_CASE("under rule 1 six in a row does not win") {
  const std::string board =
      "START 15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,5,2\n1,5,2\n2,5,2\n3,5,2\nDONE\n";
  CHECK(replies_to(board).back() == "3,0");
  CHECK(replies_to("INFO rule 1\n" + board).back() == "4,5");
}

TEST_CASE("a move's time fits the turn and what is left of the match") {
  MatchSettings settings;
  settings.set("timeout_turn", 5000);
  settings.set("timeout_match", 0);
  settings.set("time_left", 0);
  CHECK(settings.time_for_move().count() > 4500);
  CHECK(settings.time_for_move().count() < 5000);
  settings.set("timeout_match", 3000);
  CHECK(settings.time_for_move().count() < 300);
  settings.set("time_left", -20);
  CHECK(settings.time_for_move().count() == 1);
}

TEST_CASE("the time left holds whether it comes before START or after, and a new game has the whole match") {
  MatchSettings settings;
  settings.set("time_left", 300);
  if (GENERATE(false, true)) settings.set("timeout_match", 90'000);
  settings.start_game();
  CHECK(settings.time_for_move().count() < 20);
  settings.charge(std::chrono::milliseconds(150));
  CHECK(settings.time_for_move().count() < 10);
  settings.start_game();
  CHECK(settings.time_for_move().count() > 900);
}

/// Like a pipe from a manager: each piece arrives whole, and only once the last has been read.
class Pipe : public std::streambuf {
 public:
  explicit Pipe(Lines pieces) : pieces_(std::move(pieces)) {}

 private:
  int_type underflow() override {
    if (next_ == pieces_.size()) return traits_type::eof();
    std::string& piece = pieces_[next_++];
    setg(piece.data(), piece.data(), piece.data() + piece.size());
    return traits_type::to_int_type(piece.front());
  }

  Lines pieces_;
  std::size_t next_ = 0;
};

TEST_CASE("END cuts short an hour's thought, also after INFO") {
  const std::string request = "INFO timeout_turn 3600000\nSTART 15\nTURN 7,7\n";
  Pipe pipe(GENERATE_COPY(Lines{request, "END\nABOUT\n"}, Lines{request, "INFO time_left 5\n\nEND\n"},
                          Lines{request + "INFO time_left 5\n", "END\n"}));
  std::istream in(&pipe);
  CHECK(without_messages(output_for(in)).size() == 2);
}

TEST_CASE("YXSTOP cuts short each search that was asked for before it, and no later one") {
  const std::string request = GENERATE("TURN 7,7\n", "YXBOARD\n7,7,2\nDONE\nYXNBEST 2\n");
  Pipe pipe({"INFO timeout_turn 3600000\nSTART 15\n" + request, "RESTART\n" + request, "YXSTOP\n",
             "INFO max_depth 4\nRESTART\nTURN 7,7\n"});
  std::istream in(&pipe);
  const Lines output = output_for(in);
  CHECK(without_messages(output).size() == 6);
  CHECK(output.rbegin()[1].starts_with("MESSAGE depth 4 "));
}

TEST_CASE("messages give each depth's estimate and line, and the move is the last line's first") {
  const Lines output = output_for("INFO timeout_turn 3600000\nINFO max_node 3000\nSTART 15\nTURN 7,7\n");
  REQUIRE(output.size() > 4);
  CHECK(output[1].starts_with("MESSAGE depth 1 estimate "));
  CHECK(output[2].starts_with("MESSAGE depth 2 estimate "));
  CHECK(output.rbegin()[1].find("% line " + output.back()) != std::string::npos);
}

TEST_CASE("a message calls a value proven only if it is") {
  const Lines output = output_for("START 15\nBOARD\n5,5,1\n6,5,1\n7,5,1\n3,5,2\nDONE\n");
  CHECK(output == Lines{"OK", "MESSAGE depth 3 proven win3 line 8,5", "8,5"});
}

TEST_CASE("Yixin-Board gets cells by its own names, on a board that is wider than high") {
  const Lines output = output_for(
      "info show_detail 1\nyxshowinfo\nSTART 12 7\nyxboard\n1,7,1\n1,8,1\n1,9,1\n1,11,2\ndone\nyxshowforbid\n"
      "yxstop\nyxquerydatabaseall\n1,7\ndone\nyxhashclear\nyxnbest 1\n");
  CHECK(without_messages(output) == Lines{"OK", "FORBID .", "1,6"});
  CHECK(std::ranges::count(output, "MESSAGE REALTIME BEST 1,6") == 1);
  CHECK(output.rbegin()[1].starts_with("MESSAGE choice 1 proven win3 line G6 "));
}

TEST_CASE("YXNBEST lists the best moves, and marks those that are proven to lose") {
  const Lines output = output_for(
      "yxshowinfo\nINFO timeout_turn 3600000\nINFO max_node 20000\nSTART 9\n"
      "yxboard\n3,4,2\n4,4,2\n5,4,2\n0,0,1\ndone\nyxnbest 2\n");
  CHECK(output.rbegin()[2].starts_with("MESSAGE choice 1 "));
  CHECK(output.rbegin()[1].starts_with("MESSAGE choice 2 "));
  CHECK(std::ranges::count(output, "MESSAGE REALTIME LOSE 8,8") == 1);
  CHECK((output.back() == "2,4" || output.back() == "6,4"));
}

TEST_CASE("an END that came with the request waits its turn") {
  std::istringstream in("INFO time_left 5\nEND\n");
  CommandReader commands(in);
  const std::stop_token stop = commands.listen().get_token();
  CHECK(commands.next() == "INFO time_left 5");
  CHECK(commands.next() == "END");
  CHECK_FALSE(stop.stop_requested());
}

TEST_CASE("START takes one side or both") {
  CHECK(kinds_of_reply("START 15 15\nTURN 14,14\nSTART 7,12\nTURN 7,0\nTURN 6,11\nSTART 15 15 15\nSTART\n") ==
        Lines{"OK", "move", "OK", "ERROR", "move", "ERROR", "ERROR"});
}

TEST_CASE("the engine gets the marks as moves, as far back as the sides took turns") {
  MatchBoard board;
  const auto add = [&](const char* ours, const char* theirs) {
    board.add(cell(ours), MatchBoard::ours);
    board.add(cell(theirs), MatchBoard::theirs);
    return write_record(board.position(Rules(15, 15, 5)));
  };
  board.add(cell("h8"), MatchBoard::theirs);
  CHECK(add("j9", "a1") == write_record(position_after("board 15 setup turn o h8 j9 a1")));
  board.remove(cell("j9"));
  CHECK(add("k9", "a2") == write_record(position_after("board 15 setup o h8 turn o a1 k9 a2")));
  add("k1", "a3");
  add("k3", "a4");
  add("k5", "a5");
  CHECK(add("k7", "c9").ends_with("turn x\nk7 c9\n"));
}

TEST_CASE("thread_num sets the threads, within what the engine can use") {
  MatchSettings settings;
  CHECK(settings.limits().threads == 1);
  settings.set("thread_num", 2);
  CHECK(settings.limits().threads == 2);
  settings.set("thread_num", 1LL << 32);
  CHECK(settings.limits().threads == Limits::most_threads);
}

TEST_CASE("the tables fit the memory limit, which needs 64 bits") {
  MatchSettings settings;
  settings.set("max_memory", 20 << 20);
  CHECK(settings.memory_for_tables() < (10U << 20U));
  settings.set("max_memory", (1LL << 32) + 1);
  CHECK(settings.memory_for_tables() == Engine::default_memory);
}

TEST_CASE("mangled commands do not stop the brain answering") {
  Random random(6);
  for (int round = 0; round < 150; ++round) {
    const std::string commands =
        mutated("START 9\nTURN 4,4\nBOARD\n1,1,1\n2,2,2\nDONE\nTAKEBACK 2,2\n", random);
    CAPTURE(commands);
    REQUIRE(replies_to(commands + "\nDONE\nSTART 15\n").back() == "OK");
  }
}

}  // namespace
}  // namespace tictactoe
