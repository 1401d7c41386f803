#pragma once

#include <cstdint>

#include "tictactoe/app/seats.hpp"
#include "tictactoe/core/game.hpp"
#include "tictactoe/core/phrase.hpp"

namespace tictactoe {

struct Score {
  int x = 0;
  int o = 0;
  int draws = 0;

  [[nodiscard]] int of(Mark side) const { return side == Mark::x ? x : o; }
  friend bool operator==(Score, Score) = default;
};

/// Where the game in hand came from. Only a fresh game enters the statistics.
enum class Origin : std::uint8_t {
  fresh,
  resumed_record,   ///< An unfinished record, played on.
  finished_record,  ///< Someone's finished game, only looked at. It does not score.
  retry,            ///< Taken up from a position in a review, or from a set-up. It does not score.
};

constexpr auto names_of(Origin /*tag*/) {
  return std::to_array<std::string_view>({"fresh", "resumed_record", "finished_record", "retry"});
}

enum class Actor : std::uint8_t { person, computer };

/// Nanoseconds since 1970, whatever the clock's own unit.
std::int64_t time_stamp();

/// One sitting: who plays which side, the game in hand and the running score.
class Session {
 public:
  /// What is known about the game in hand besides its moves.
  struct Round {
    std::int64_t began = time_stamp();  ///< It tells the game from every other.
    std::int64_t moved = 0;             ///< When a person last moved, undid or redid in it.
    Origin origin = Origin::fresh;
    bool touched = false;   ///< A person has made a move in it.
    bool assisted = false;  ///< A hint or undo was used.
    bool tallied = false;   ///< Its result has gone to the statistics.
  };

  /// A score, and the rules and players that it belongs to.
  struct Contest {
    Rules rules;
    Seats seats;
    Score score = {};
    bool swapped = false;

    [[nodiscard]] bool between(const Rules& game, Seats players) const {
      return game == rules && (players == seats || players == seats.swapped());
    }
  };

  struct State {
    Game game;
    Seats seats;
    Score earlier = {};    ///< From earlier games, by the sides that the players have now.
    bool swapped = false;  ///< The player who began the sitting as X is now O.
    Round round = {};
    std::optional<Contest> paused = {};  ///< The player's own, while a game from outside it is in hand.
  };

  Session(const Rules& rules, Seats seats) : state_{Game(Position(rules)), seats} {}
  explicit Session(State state) : state_(std::move(state)) {}

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const Position& position() const { return state_.game.position(); }
  [[nodiscard]] const Rules& rules() const { return position().rules(); }
  [[nodiscard]] Seats seats() const { return state_.seats; }
  /// Includes the game in hand while it stands finished, so undo takes the point back by itself.
  [[nodiscard]] Score score() const;
  /// The game in hand counts towards the score.
  [[nodiscard]] bool scores() const {
    return state_.round.origin == Origin::fresh || state_.round.origin == Origin::resumed_record;
  }
  /// The level to move, when it is the computer's turn.
  [[nodiscard]] Seat computer_to_move() const;
  /// The side that "you" means, when one person plays the computer.
  [[nodiscard]] std::optional<Mark> player() const;
  /// The side of the person, or of the player who began the sitting as X.
  [[nodiscard]] Mark first_player() const;
  /// Who plays a side, as far as is known: of a finished record, nothing is.
  [[nodiscard]] Seat seat_shown(Mark side) const { return only_looked_at() ? human : seats().of(side); }
  [[nodiscard]] bool only_looked_at() const { return state_.round.origin == Origin::finished_record; }
  /// There are marks or undone moves, and no result.
  [[nodiscard]] bool unfinished() const {
    return !position().over() && (state_.game.length() > 0 || position().setup() != Setup());
  }

  /// The one way that a move is made. Returns why not, if it is refused.
  std::optional<Phrase> play(Cell cell, Actor actor);

  [[nodiscard]] bool can_undo() const { return undo_target().has_value(); }
  [[nodiscard]] bool can_redo() const { return state_.game.cursor() < state_.game.length(); }
  /// Back to the last time that a person was to move.
  void undo();
  /// Forward to the next time that a person is to move.
  void redo();
  void note_hint() { state_.round.assisted = true; }
  /// True once for each game that belongs in the statistics, when it is first finished.
  bool claim_result();

  /// An empty board. The score carries over if the rules and the players are the same.
  void start(const Rules& rules, Seats seats);
  /// An empty board, with the sides swapped.
  void play_again();
  /// A game that does not score, with a person on the side to move.
  void play_from(const Position& position, Seats seats);
  /// A game from the store. The score in hand is not lost by it.
  void resume(const Session& kept);
  /// The same game, with more variations.
  void annotate(Game game) { state_.game = std::move(game); }
  /// A record: to look at if it is finished, else to play on with a person on the side to move.
  void open(const Game& record, Seats seats);

 private:
  [[nodiscard]] std::optional<int> undo_target() const;
  [[nodiscard]] Contest contest() const { return {rules(), seats(), score(), state_.swapped}; }
  void note_activity() { state_.round.moved = std::max(time_stamp(), state_.round.moved + 1); }
  void swap_sides();
  void seat_person_to_move();

  State state_;
};

}  // namespace tictactoe
