#pragma once

#include <memory>
#include <utility>

#include "tictactoe/app/learn/training.hpp"
#include "tictactoe/app/play/commentary.hpp"
#include "tictactoe/app/session.hpp"

namespace tictactoe {

/// Something that has happened, for a front end to log, sound or say.
struct Event {
  enum class Kind : std::uint8_t {
    began,   ///< Another game is on the board.
    moved,   ///< A move was made.
    jumped,  ///< The position changed in some other way.
    ended,   ///< The game in hand has its result.
    right,   ///< A move was the one looked for,
    wrong,   ///< or was not.
    solved,  ///< A puzzle is done.
  };

  Kind kind;
  Position position;
};

/// What lasts from one kind of play to the next.
struct Table {
  Session session;
  bool outcomes_shown = false;
  bool unsaved = false;   ///< The session has changed.
  bool explored = false;  ///< Its game has a new variation.
  std::vector<Event> events = {};
  Training training = {};
  bool trained = false;  ///< That has changed.
};

/// A kind of play. It says who may move, what a move leads to and what is kept; the Controller does the rest.
class Activity {
 public:
  explicit Activity(Table& table) : table_(table) {}
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  virtual ~Activity() = default;

  [[nodiscard]] virtual const Position& position() const = 0;
  /// The side that "you" means, if any.
  [[nodiscard]] virtual std::optional<Mark> player() const { return table_.session.player(); }
  [[nodiscard]] virtual bool awaits_person() const { return !position().over(); }
  /// What a person would put on an empty cell.
  [[nodiscard]] virtual Mark mark_in_hand() const { return position().turn(); }
  [[nodiscard]] virtual Commentary commentary(Viewpoint view) const = 0;

  /// Returns why not, if the move is refused.
  virtual std::optional<Phrase> play(Cell cell, Actor actor) = 0;
  /// The computer's move, once it is known.
  [[nodiscard]] virtual std::optional<Cell> reply() const { return std::nullopt; }

  /// What the engine should be working on now.
  [[nodiscard]] virtual std::optional<Question> question() const { return std::nullopt; }
  virtual void hear(const Question& /*question*/, const Answer& /*answer*/) {}

  /// The kind of play that takes over, once this one is done.
  [[nodiscard]] virtual std::unique_ptr<Activity> next() const { return nullptr; }

 protected:
  void tell(Event::Kind kind) { table_.events.push_back({kind, position()}); }

  Table& table_;
};

}  // namespace tictactoe
