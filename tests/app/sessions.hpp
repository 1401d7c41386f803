#pragma once

#include "support/positions.hpp"
#include "support/text.hpp"
#include "tictactoe/app/session.hpp"

namespace tictactoe {

inline constexpr const char* x_wins = "a1 a2 b1 b2 c1";
inline constexpr const char* o_wins = "a1 a2 b1 b2 c3 c2";
inline constexpr const char* drawn = "b2 a1 c3 c1 b1 b3 a2 c2 a3";

/// Plays for whoever is to move.
inline void play_moves(Session& session, const std::string& moves) {
  for (const std::string& move : split(moves, ' ')) {
    if (session.play(cell(move), session.computer_to_move() ? Actor::computer : Actor::person)) {
      throw std::invalid_argument("refused: " + move);
    }
  }
}

inline Session session_after(const std::string& moves, Seats seats = {}) {
  Session session(Rules(), seats);
  play_moves(session, moves);
  return session;
}

inline std::string moves_of(const Session& session) { return write_moves(session.position().moves()); }

}  // namespace tictactoe
