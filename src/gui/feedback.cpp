#include "gui/feedback.hpp"

#include "tictactoe/app/words.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

Sound result_sound(const Session& session) {
  const Mark won = winner(session.position().status());
  if (won == Mark::none) return Sound::draw;
  return session.player().value_or(won) == won ? Sound::win : Sound::loss;
}

}  // namespace

void Feedback::report(const Event& event, const Session& session) {
  const Position& position = event.position;
  const bool after_move = std::exchange(just_moved_, event.kind == Event::Kind::moved);
  switch (event.kind) {
    case Event::Kind::moved: return report_move(position);
    case Event::Kind::began:
    case Event::Kind::jumped: return log("position", write_moves(position.moves()));
    case Event::Kind::ended:
      log("result", name(position.status()));
      news_.push_back(headline(session, {session.player(), preferences_.stones(position.rules())}));
      if (after_move) sound(result_sound(session));
      return;
    case Event::Kind::right:
    case Event::Kind::wrong:
      log("verdict", event.kind == Event::Kind::right ? "right" : "wrong");
      return sound(event.kind == Event::Kind::right ? Sound::right : Sound::refusal);
    case Event::Kind::solved: return log("puzzle", "solved");
  }
}

void Feedback::report_move(const Position& position) {
  const Mark side = opponent(position.turn());
  const Cell move = position.moves().back();
  const bool stones = preferences_.stones(position.rules());
  log("move", (side == Mark::x ? "x " : "o ") + name(move));
  news_.push_back(
      Phrase("announce.move").with("side", mark_name(side, {.stones = stones})).with("move", phrase(move)));
  const Sound pen = side == Mark::x ? Sound::x : Sound::o;
  sound(stones ? Sound::stone : pen);
}

void Feedback::sound(Sound sound) {
  const Settings& settings = preferences_.settings();
  if (settings.muted || settings.volume == 0) return;
  log("sound", name(sound));
  host_.play(sound, static_cast<float>(settings.volume) / Settings::full_volume);
}

void Feedback::log(std::string_view event, std::string_view detail) const {
  if (log_ != nullptr) *log_ << std::string(event).append(": ").append(detail).append("\n") << std::flush;
}

}  // namespace tictactoe
