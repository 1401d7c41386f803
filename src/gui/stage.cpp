#include "gui/stage.hpp"

#include <fmt/format.h>

#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

Settings overlaid(Settings settings, const Options& options) {
  settings.rules = options.rules.value_or(settings.rules);
  settings.seats = options.seats.value_or(settings.seats);
  if (options.language) settings.language = options.language;
  settings.muted = settings.muted || options.mute;
  return settings;
}

Sound result_sound(const Session& session) {
  const Mark won = winner(session.position().status());
  if (won == Mark::none) return Sound::draw;
  return session.player().value_or(won) == won ? Sound::win : Sound::loss;
}

}  // namespace

Stage::Stage(const Options& options, std::optional<std::filesystem::path> folder, std::ostream& errors,
             const std::function<void()>& wake)
    : store(std::move(folder), wake),
      thinker(options.limits, options.seed, wake),
      settings_(overlaid(store.settings(), options)),
      session_(settings_.rules, settings_.seats),
      log_(options.verbose ? &errors : nullptr) {}

void Stage::choose(const std::function<void(Settings&)>& edit) {
  Settings stored = store.settings();
  edit(stored);
  edit(settings_);
  store.save(stored);
}

void Stage::choose_opponent(Seat opponent) {
  choose([&](Settings& settings) {
    settings.seats = Seats::facing(settings.seats.player().value_or(Mark::x), opponent);
  });
}

const Session* Stage::game_to_continue() const {
  // The player's own game comes before a record or a game that they only looked at.
  const Session* kept = store.unfinished_game();
  const bool own = kept != nullptr && kept->state().round.touched;
  return !own && session_.unfinished() ? &session_ : kept;
}

const Catalogue& Stage::words() {
  const std::string language = settings_.language.value_or(locale_language());
  if (!words_ || words_->language() != language) words_.emplace(language);
  return *words_;
}

const Rules& Stage::rules_in_view() const {
  return screen == Screen::game ? session_.rules() : settings_.rules;
}

std::optional<Phrase> Stage::play(Cell cell, Actor actor) {
  const bool cross = position().turn() == Mark::x;
  if (auto refusal = session_.play(cell, actor)) {
    board.shake(cell, timeline.now());
    sound(Sound::refusal);
    return refusal;
  }
  log("move", (cross ? "x " : "o ") + name(cell));
  changed();
  sound(cross ? Sound::x : Sound::o);
  if (position().over()) sound(result_sound(session_));
  return std::nullopt;
}

void Stage::change(const std::function<void(Session&)>& edit) {
  edit(session_);
  screen = Screen::game;
  help_open = false;
  log("position", write_moves(position().moves()));
  changed();
}

void Stage::change_game(const std::function<void(Session&)>& edit) {
  board.start_afresh(timeline.now());
  change(edit);
}

void Stage::start(const Rules& rules, Seats seats) {
  change_game([&](Session& session) { session.start(rules, seats); });
}

void Stage::open(const Position& record) {
  const Seats seats = screen == Screen::game ? session_.seats() : settings_.seats;
  change_game([&](Session& session) { session.open(Game(record), seats); });
}

void Stage::note_hint() {
  if (session_.state().round.assisted) return;
  session_.note_hint();
  store.keep(session_);
}

void Stage::changed() {
  thinker.cancel();
  store.keep(session_);
  ++revision_;
  changed_at_ = timeline.now();
  if (position().over()) log("result", name(position().status()));
}

void Stage::sound(Sound sound) {
  if (settings_.muted || settings_.volume == 0) return;
  log("sound", name(sound));
  speaker.play(sound, static_cast<float>(settings_.volume) / Settings::full_volume);
}

void Stage::log(std::string_view event, std::string_view detail) const {
  if (log_ != nullptr) *log_ << fmt::format("{}: {}\n", event, detail) << std::flush;
}

}  // namespace tictactoe
