#include "app/sessions.hpp"
#include "support/catch.hpp"
#include "tictactoe/app/statistics.hpp"

namespace tictactoe {
namespace {

constexpr Seats friends{human, human};

TEST_CASE("a taken cell is not overwritten") {
  Session session = session_after("b2", friends);
  CHECK(session.play(cell("b2"), Actor::person)->key() == "refusal.taken");
  CHECK(session.position().at(cell("b2")) == Mark::x);
  CHECK(session.position().turn() == Mark::o);
}

TEST_CASE("neither a person nor the computer moves out of turn") {
  Session session = session_after("b2");
  CHECK(session.play(cell("a1"), Actor::person)->key() == "refusal.not_your_turn");
  play_moves(session, "a1");
  CHECK(session.play(cell("c3"), Actor::computer));
  CHECK(moves_of(session) == "b2 a1");
}

TEST_CASE("against the computer, undo and redo go from one of the player's turns to the next") {
  Session session = session_after("b2 a1 c3 c1");
  session.undo();
  CHECK(moves_of(session) == "b2 a1");
  session.redo();
  CHECK(moves_of(session) == "b2 a1 c3 c1");
  play_moves(session, "b1");
  session.undo();
  CHECK(moves_of(session) == "b2 a1 c3 c1");
  CHECK_FALSE(session_after("b2", Seats().swapped()).can_undo());
}

TEST_CASE("between friends, undo takes back one move, and another move ends redo") {
  Session session = session_after("b2 a1", friends);
  session.undo();
  CHECK(moves_of(session) == "b2");
  play_moves(session, "c1");
  CHECK_FALSE(session.can_redo());
}

TEST_CASE("a game that is undone and finished again counts once") {
  Session session = session_after(x_wins);
  CHECK(session.claim_result());
  session.undo();
  CHECK(session.score() == Score{});
  session.redo();
  CHECK(session.score() == Score{1, 0, 0});
  CHECK_FALSE(session.claim_result());
}

TEST_CASE("playing again swaps the sides, and the score follows the players") {
  Session session = session_after(x_wins);
  session.play_again();
  CHECK(session.player() == Mark::o);
  CHECK(session.score() == Score{0, 1, 0});
  session.start(Rules(), {human, Level::hard});
  CHECK(session.score() == Score{});
}

TEST_CASE("a draw does not stick to the next game") {
  Session session = session_after(drawn);
  session.play_again();
  CHECK(session.position().status() == Status::playing);
  play_moves(session, x_wins);
  CHECK(session.score() == Score{1, 0, 1});
}

TEST_CASE("a retried game changes neither the score nor the statistics") {
  Session session = session_after(o_wins);
  session.play_from(session.position().rewound(4), session.seats());
  CHECK(moves_of(session) == "a1 a2 b1 b2");
  play_moves(session, "c1");
  CHECK(session.score() == Score{0, 1, 0});
  CHECK_FALSE(session.claim_result());
}

TEST_CASE("an opened record seats the player on the side to move, and a finished one does not score") {
  Session session(Rules(), {});
  session.open(Game(position_after("b2")), {});
  CHECK(session.seats() == Seats{Level::medium, human});
  session.open(Game(position_after(x_wins)), {});
  CHECK(session.score() == Score{});
  CHECK_FALSE(session.claim_result());
}

TEST_CASE("a record of other rules leaves the score as it was") {
  Session session = session_after(x_wins);
  session.open(Game(position_after("board 15 h8 i9")), {});
  play_moves(session, "j10");
  CHECK(session.score() == Score{});
  session.open(Game(position_after("rules misere b2")), {});
  session.start(Rules(), {});
  CHECK(session.score() == Score{1, 0, 0});
}

TEST_CASE(
    "taking up an old game keeps the score of the games since, and undoing a result makes another game") {
  const Session old = session_after("b2", friends);
  Session session = session_after(x_wins, friends);
  session.play_again();
  session.resume(old);
  CHECK(session.score() == Score{1, 0, 0});

  session.resume(session_after("b2"));
  session.start(Rules(), friends);
  CHECK(session.score() == Score{1, 0, 0});
  play_moves(session, o_wins);
  const auto finished = session.state().round.began;
  session.undo();
  CHECK(session.state().round.began != finished);
}

TEST_CASE("statistics count wins with help apart, and offer the next level after three straight wins") {
  Statistics statistics;
  Session session(Rules(), {});
  const auto add = [&](const char* moves, bool hinted = false) {
    session.start(Rules(), {});
    if (hinted) session.note_hint();
    play_moves(session, moves);
    statistics.add(session);
    return statistics.next_level(session);
  };
  for (const char* moves : {x_wins, drawn, o_wins, x_wins, x_wins}) CHECK_FALSE(add(moves));
  CHECK_FALSE(add(x_wins, true));
  CHECK(add(x_wins) == Level::hard);
  statistics.add(session);
  CHECK(statistics.of(Rules(), Level::medium) == Tally{4, 1, 1, 1, 3, 3});
  CHECK(statistics.of(Rules(), Level::hard).games() == 0);
}

}  // namespace
}  // namespace tictactoe
