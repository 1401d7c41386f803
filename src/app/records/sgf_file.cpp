#include "app/records/sgf_file.hpp"

#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

constexpr std::string_view blanks = " \t\r\n\v\f";
constexpr std::size_t deepest = 1000;  ///< Of nested variations. A board is full after 400.
constexpr auto facts = std::to_array<std::string_view>({"GM", "SZ", "RU", "RE", "KM", "HA", "TB", "TW"});

class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text) {
    if (rest_.starts_with("\uFEFF")) rest_.remove_prefix(3);
  }

  bool take(char mark) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  SgfFile parse() {
    do {
      if (take('(')) {
        if (open_.size() == deepest) throw InputError(Phrase("error.sgf_deep").with("count", deepest));
        open_.push_back(ply_);
        after_variation_ = false;
      } else if (!open_.empty() && take(')')) {
        ply_ = open_.back();
        open_.pop_back();
        after_variation_ = true;
      } else if (after_variation_ || !take(';')) {
        take_property();
      }
    } while (!open_.empty());
    file_.has_more_games = take('(');
    if (!file_.has_more_games && !rest_.empty()) refuse();
    return std::move(file_);
  }

 private:
  [[noreturn]] void refuse() const {
    if (rest_.empty()) throw InputError("error.sgf_cut");
    throw InputError(Phrase("error.sgf_syntax").with("text", Phrase::excerpt(rest_)));
  }

  void take_property() {
    const std::size_t length =
        rest_.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    std::string name(rest_.substr(0, length));
    std::erase_if(name, [](char letter) { return letter >= 'a'; });  // Before FF[4], "AddBlack" was AB.
    if (name.empty() || after_variation_) refuse();
    rest_.remove_prefix(std::min(length, rest_.size()));
    if (!take('[')) refuse();
    do {
      note(name, take_value());
    } while (take('['));
  }

  std::string_view take_value() {
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] != ']') end += rest_[end] == '\\' ? 2 : 1;
    if (end >= rest_.size()) throw InputError("error.sgf_cut");
    const std::string_view value = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    return value;
  }

  void note(const std::string& name, std::string_view value) {
    if (name == "B" || name == "W") {
      file_.moves.push_back({ply_++, name == "B" ? Mark::x : Mark::o, value});
    } else if (name == "AB" || name == "AW" || name == "AE") {
      if (name == "AE" || !file_.moves.empty() || open_.size() > 1) throw InputError("error.sgf_stones");
      file_.stones.emplace_back(name == "AB" ? Mark::x : Mark::o, value);
    } else if (std::ranges::count(facts, name) > 0 || (name == "PL" && file_.moves.empty())) {
      file_.facts.emplace(name, value);
    }
  }

  std::string_view rest_;
  SgfFile file_;
  std::vector<int> open_;  ///< For each open bracket, the moves that lead to it.
  int ply_ = 0;
  bool after_variation_ = false;  ///< Where only another variation may follow.
};

}  // namespace

std::string SgfFile::fact(std::string_view property) const {
  const auto found = facts.find(property);
  std::string value = found == facts.end() ? "" : plain_form(found->second);
  return value.erase(value.find_last_not_of(blanks) + 1).erase(0, value.find_first_not_of(blanks));
}

bool is_sgf(std::string_view text) {
  Parser parser(text);
  if (!parser.take('(')) return false;
  while (parser.take('(')) {
  }
  return parser.take(';');
}

SgfFile parse_sgf(std::string_view text) { return Parser(text).parse(); }

}  // namespace tictactoe
