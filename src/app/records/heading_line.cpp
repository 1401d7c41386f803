#include "app/records/game_names.hpp"
#include "app/records/heading.hpp"

namespace tictactoe {
namespace {

/// Words that may label a statement without making a title of it.
constexpr auto labels =
    std::to_array<std::string_view>({"game", "moves", "棋谱", "着法", "棋盘", "规则", "玩法"});

[[noreturn]] void refuse(const char* error, std::string_view word) {
  throw InputError(Phrase(error).with("text", Phrase::excerpt(word)));
}

bool is_playable(BoardSize size) {
  return std::min(size.columns, size.rows) >= Rules::min_side &&
         std::max(size.columns, size.rows) <= Rules::max_side;
}

class LineReader {
 public:
  explicit LineReader(std::string_view plain) : text_(plain) {}

  /// Outside a comment, a line that starts with "board" is never a title.
  HeadingLine read(bool is_comment) {
    text_.skip_separators();
    never_a_title_ = !is_comment && Scanner(text_).take_word("board");
    for (; !text_.done(); text_.skip_separators()) {
      if (!take_setting() && !take_name() && !take_label()) take_other_word();
    }
    if (other_words_ == 1 && is_nearly_a_variant(last_other_word_))
      refuse("error.not_rules", last_other_word_);
    // "Line 5 practice" and "Club night, board 4" say nothing of the game.
    if (other_words_ > 0 && claims_ == 1 && claim_.by_keyword && !claim_.by_name && !has_both_sides_)
      claim_ = {};
    if (other_words_ > 0 && claim_.size && !is_playable(*claim_.size)) claim_.size.reset();
    return {claim_, other_words_ > 0};
  }

  HeadingLine read_statement() {
    for (text_.skip_separators(); !text_.done(); text_.skip_separators()) {
      if (!text_.take_word("rules") && !text_.take_word("variant") && !take_setting() && !take_name() &&
          !take_label())
        return {};
    }
    return {claim_.size || claim_.by_name ? claim_ : Claim()};
  }

 private:
  bool add(const Claim& claim) {
    claim_.add(claim);
    ++claims_;
    return true;
  }

  /// A keyword and the value that `take` reads after it.
  template <class Take>
  auto take_after(std::string_view keyword, const char* error, Take take) {
    Scanner ahead = text_;
    if (!ahead.take_word(keyword)) return decltype((ahead.*take)())();
    ahead.skip_separators();
    has_both_sides_ = has_both_sides_ || Scanner(ahead).take_both_sides();
    const auto value = (ahead.*take)();
    if (!value && never_a_title_) refuse(error, ahead.token());
    if (value) text_ = ahead;
    return value;
  }

  bool take_setting() {
    for (const char* keyword : {"board", "size"}) {
      if (const auto size = take_after(keyword, "error.not_a_size", &Scanner::take_size)) {
        return add({.size = size, .by_keyword = true});
      }
    }
    if (const auto line = take_after("line", "error.not_a_line", &Scanner::take_number)) {
      return add({.line = line, .by_keyword = true});
    }
    const auto size = text_.take_both_sides();
    return size && add({.size = size});
  }

  bool take_name() {
    const bool keyword = text_.take_word("rules") || text_.take_word("variant");
    text_.skip_separators();
    if (const GameName* name = take_game_name(text_)) {
      return add({name->variant, {}, name->line, name->usual_size, name->other_game, true, keyword});
    }
    if (keyword) check_word_after_rules();
    return keyword;
  }

  /// "rules misre" is a slip, and "Rules of thumb" a title.
  void check_word_after_rules() const {
    Scanner ahead = text_;
    const std::string_view word = ahead.take_token();
    ahead.skip_separators();
    const bool is_last =
        ahead.done() || ahead.take_word("board") || ahead.take_word("line") || ahead.take_number();
    const bool is_statement = never_a_title_ || (other_words_ == 0 && is_last && !word.empty());
    if (is_statement || is_nearly_a_variant(word)) refuse("error.not_rules", word);
  }

  bool take_label() {
    return text_.take_move_number() ||
           std::ranges::any_of(labels, [&](auto label) { return text_.take_word(label); });
  }

  void take_other_word() {
    if (never_a_title_) refuse("error.not_a_setting", text_.token());
    last_other_word_ = text_.take_piece();
    ++other_words_;
  }

  Scanner text_;
  Claim claim_;
  int claims_ = 0;
  int other_words_ = 0;
  std::string_view last_other_word_;
  bool never_a_title_ = false;
  bool has_both_sides_ = false;
};

}  // namespace

HeadingLine read_heading_line(std::string_view plain) { return LineReader(plain).read(false); }

HeadingLine read_comment(std::string_view plain, bool amid_moves) {
  return amid_moves ? LineReader(plain).read_statement() : LineReader(plain).read(true);
}

}  // namespace tictactoe
