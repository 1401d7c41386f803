#include "tictactoe/app/play/lookback.hpp"

#include "tictactoe/app/words.hpp"

namespace tictactoe {

Lookback::Lookback(Table& table)
    : Coached(table),
      game_(table.session.state().game),
      end_(game_.position()),
      review_(end_.move_count()),
      reviewed_(review_.empty()),
      opened_(!end_.over()) {
  find_forks();
  if (end_.over()) tell(Event::Kind::ended);
}

float Lookback::share_reviewed() const {
  return reviewed_ ? 1 : static_cast<float>(judged_) / static_cast<float>(end_.move_count() + 1);
}

int Lookback::game_moves() const {
  const std::vector<Cell>& moves = position().moves();
  return static_cast<int>(std::ranges::mismatch(moves, end_.moves()).in1 - moves.begin());
}

std::optional<int> Lookback::mistake() const {
  const int index = game_.cursor() - 1;
  if (opened_ && !exploring() && index >= 0 && review_[index].better) return index;
  const auto key = key_move(review_, {player()});
  const bool own = key && review_[*key].better && player().value_or(end_.mover(*key)) == end_.mover(*key);
  const auto last = last_mistake(review_, player());
  return last || !own ? last : key;
}

void Lookback::open() {
  seek_in_game(key_move(review_, {player()}).value_or(end_.move_count() - 1) + 1);
  seeking_key_move_ = !reviewed_;
}

void Lookback::seek(int ply) {
  game_.seek(ply);
  opened_ = true;
  seeking_key_move_ = false;
  forget_advice();
}

void Lookback::seek_in_game(int ply) {
  const bool explored = exploring();
  follow_game(game_, std::clamp(ply, 0, end_.move_count()));
  seek(game_.cursor());
  if (explored) tell(Event::Kind::jumped);
}

void Lookback::seek_to_mark(Cell cell) {
  const std::vector<Cell>& moves = position().moves();
  const auto last = std::find(moves.rbegin(), moves.rend(), cell);
  if (last != moves.rend() && position().at(cell) != Mark::none) seek(static_cast<int>(moves.rend() - last));
}

std::optional<Phrase> Lookback::play(Cell cell, Actor /*actor*/) {
  if (const auto refusal = position().refusal(cell)) return refusal_words(position(), cell, *refusal);
  game_.play(cell);
  seek(game_.cursor());
  tell(Event::Kind::jumped);
  if (!exploring()) return std::nullopt;

  find_forks();
  Game annotated = game_;
  follow_game(annotated, end_.move_count());
  table_.session.annotate(std::move(annotated));
  table_.explored = true;
  return std::nullopt;
}

std::optional<Question> Lookback::question() const {
  if (exploring() && !tried_.contains(position().moves()))
    return Question{Question::Kind::judgement, position()};
  if (auto asked = Coached::question()) return asked;
  if (!reviewed_) return Question{Question::Kind::review, end_};
  return opened_ ? advice_question() : std::nullopt;
}

void Lookback::hear(const Question& question, const Answer& answer) {
  Coached::hear(question, answer);
  if (question.kind == Question::Kind::judgement) tried_[question.position.moves()] = answer.review.front();
  // A review that was interrupted starts again, and what it had found stands until it gets as far.
  if (question.kind != Question::Kind::review || answer.judged < judged_) return;
  review_ = answer.review;
  judged_ = answer.judged;
  reviewed_ = answer.final;
  if (reviewed_ && seeking_key_move_) open();
}

Commentary Lookback::comment(Viewpoint view) const {
  const auto key = reviewed_ ? key_move(review_, view) : std::nullopt;
  Commentary said{{"review.start", "review.try"}};
  if (!opened_) said = {result_remark(end_, reviewed_ ? review_ : Review(), view)};
  if (opened_ && game_.cursor() > 0) said = exploring() ? comment_on_try(view) : comment_on_move(view, key);

  if (said.line) return said;
  if (advice() && !advice()->analysis.line.empty()) said.line = {position(), advice()->analysis.line};
  if (key && position() == end_)
    said.line = move_commentary(end_.rewound(*key + 1), review_[*key], view).line;
  return said;
}

Commentary Lookback::comment_on_try(Viewpoint view) const {
  const auto found = tried_.find(position().moves());
  Commentary said = found == tried_.end() ? Commentary{{{}, "review.looking"}}
                                          : move_commentary(position(), updated(found->second), view);
  said.remark.heading = Phrase("review.your_idea").with("move", phrase(position().moves().back()));
  return said;
}

Commentary Lookback::comment_on_move(Viewpoint view, std::optional<int> key) const {
  const int index = game_.cursor() - 1;
  const bool last = game_.cursor() == end_.move_count();
  if (index < end_.move_count() - judged_ || (last && !reviewed_)) return {progress_remark()};

  Commentary said = move_commentary(position(), updated(review_[index]), view);
  if (index == key || (last && !said.mistake)) said.remark = game_remark(end_, review_, view);
  return said;
}

Judgement Lookback::updated(Judgement judgement) const {
  if (!advice() || judgement.value.outcome != Outcome::unknown) return judgement;
  const double chances = advice()->analysis.chances;
  judgement.chances = position().turn() == Mark::x ? chances : 1 - chances;
  return judgement;
}

Remark Lookback::progress_remark() const {
  return {"review.working", Phrase("review.progress").with("done", judged_).with("total", end_.move_count())};
}

std::vector<Cell> Lookback::variations() const {
  std::vector<Cell> moves = game_.continuations();
  if (!exploring() && game_.cursor() < end_.move_count()) std::erase(moves, end_.moves()[game_.cursor()]);
  return moves;
}

void Lookback::find_forks() {
  forks_.clear();
  const std::vector<Game::Branch> branches = game_.branches();
  // Depth first, a branch leaves the main line unless it lies inside the last one that did.
  for (const Game::Branch& branch : std::span(branches).subspan(1)) {
    if (forks_.empty() || branch.ply < forks_.back()) forks_.push_back(branch.ply);
  }
}

void Lookback::follow_game(Game& game, int ply) const {
  game.seek(std::min(game_moves(), ply));
  while (game.cursor() < ply) game.play(end_.moves()[game.cursor()]);
}

}  // namespace tictactoe
