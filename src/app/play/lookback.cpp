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

  Game annotated = game_;
  follow_game(annotated, end_.move_count());
  table_.session.annotate(std::move(annotated));
  table_.explored = true;
  return std::nullopt;
}

std::optional<Question> Lookback::question() const {
  if (exploring() && !tried_.contains(position().moves())) return Question{Question::Kind::judgement, position()};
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
  if (!opened_) return {result_remark(end_, reviewed_ ? review_ : Review(), view)};
  Commentary said = game_.cursor() == 0 ? Commentary{{"review.start", "review.try"}} : comment_on_move(view);
  if (!said.line && advice() && !advice()->analysis.line.empty()) said.line = {position(), advice()->analysis.line};
  return said;
}

Commentary Lookback::comment_on_move(Viewpoint view) const {
  if (exploring()) {
    const auto found = tried_.find(position().moves());
    if (found == tried_.end()) return {{"review.your_idea", "review.looking"}};
    return move_commentary(position(), found->second, view);
  }
  const int index = game_.cursor() - 1;
  if (seeking_key_move_ || index < end_.move_count() - judged_) return {progress_remark()};

  Commentary said = move_commentary(position(), review_[index], view);
  const bool sums_up = reviewed_ && index == key_move(review_, view).value_or(end_.move_count() - 1);
  if (sums_up) said.remark = game_remark(end_, review_, view);
  return said;
}

Remark Lookback::progress_remark() const {
  return {"review.working", Phrase("review.progress").with("done", judged_).with("total", end_.move_count())};
}

void Lookback::follow_game(Game& game, int ply) const {
  game.seek(std::min(game_moves(), ply));
  while (game.cursor() < ply) game.play(end_.moves()[game.cursor()]);
}

}  // namespace tictactoe
