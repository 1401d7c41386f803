#include "app/records/game_names.hpp"

#include "app/records/formats.hpp"
#include "tictactoe/app/catalogue.hpp"
#include "tictactoe/app/words.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

std::vector<std::string> words_of(std::string_view title) {
  const std::string plain = plain_form(title);
  std::vector<std::string> words;
  Scanner text(plain);
  for (text.skip_separators(); !text.done(); text.skip_separators()) {
    if (!text.take_both_sides()) words.emplace_back(text.take_token());
  }
  return words;
}

/// A title such as "Five in a row" leaves room for "exact" beside it.
std::optional<Variant> unless_classic(Variant variant) {
  return variant == Variant::classic ? std::nullopt : std::optional(variant);
}

/// The board of the menu's first game with such a line.
std::optional<BoardSize> usual_size(int line) {
  const std::vector<Rules> games = named_games();
  const auto game = std::ranges::find(games, line, &Rules::line);
  return game == games.end() ? std::nullopt : std::optional(game->size());
}

void add_menu_names(std::vector<GameName>& names, const Catalogue& words) {
  for (Variant variant : every<Variant>()) {
    names.push_back({words_of(words.say({"variant", name(variant)})), variant});
  }
  for (const Rules& game : named_games()) {
    names.push_back(
        {words_of(words.say(game_title(game))), unless_classic(game.variant()), game.line(), game.size()});
  }
  for (Variant variant : every<Variant>()) {
    for (int line = Rules::min_line; line <= Rules::max_line && !facts_of(variant).size; ++line) {
      const Rules custom(Rules::max_side, Rules::max_side - 1, line, variant);
      names.push_back(
          {words_of(words.say(game_title(custom))), unless_classic(variant), line, usual_size(line)});
    }
  }
}

std::vector<GameName> all_names() {
  std::vector<GameName> names;
  for (Variant variant : every<Variant>()) names.push_back({words_of(name(variant)), variant});
  for (const std::string& language : languages()) add_menu_names(names, Catalogue(language));
  for (const char* other_name : {"gomoku", "gobang", "freestyle"}) {
    names.push_back({words_of(other_name), {}, five, usual_five_board});
  }
  for (int line = Rules::min_line; line <= Rules::max_line; ++line) {
    names.push_back({words_of(std::to_string(line) + " in a row"), {}, line, usual_size(line)});
  }
  names.push_back({words_of("井字棋"), {}, Rules().line(), Rules().size()});
  names.push_back({words_of("standard gomoku"), Variant::exact, five, usual_five_board});
  for (const auto& [written, game] :
       {std::pair{"renju", "renju"}, {"连珠", "renju"}, {"有禁手", "renju"}, {"caro", "caro"}}) {
    names.push_back({words_of(written), {}, five, usual_five_board, game});
  }
  return names;
}

bool take_words(Scanner& text, const std::vector<std::string>& words) {
  return std::ranges::all_of(words, [&](const std::string& word) {
    text.skip_separators();
    return text.take_word(word);
  });
}

}  // namespace

const GameName* take_game_name(Scanner& text) {
  static const std::vector<GameName> names = all_names();
  const Scanner start = text;
  const GameName* longest = nullptr;
  for (const GameName& each : names) {
    Scanner ahead = start;
    if (!take_words(ahead, each.words) || ahead.rest().size() >= text.rest().size()) continue;
    longest = &each;
    text = ahead;
  }
  return longest;
}

bool is_nearly_a_variant(std::string_view word) {
  return std::ranges::any_of(names_of(Variant{}), [word](std::string_view right) {
    std::string_view typed = word;
    for (; !typed.empty() && right.starts_with(typed.front()); right.remove_prefix(1)) typed.remove_prefix(1);
    for (; !typed.empty() && right.ends_with(typed.back()); right.remove_suffix(1)) typed.remove_suffix(1);
    const bool swapped =
        typed.size() == 2 && right.size() == 2 && typed[0] == right[1] && typed[1] == right[0];
    return swapped || (typed.size() <= 1 && right.size() <= 1);
  });
}

}  // namespace tictactoe
