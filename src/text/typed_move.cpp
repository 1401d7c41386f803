#include "text/typed_move.hpp"

#include <charconv>
#include <sstream>

#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

constexpr int largest_sensible = 999;

int read_coordinate(std::string_view word) {
  if (word.find_first_not_of("-.0123456789") != std::string_view::npos) throw InputError("typed.not_a_move");
  if (word.ends_with('.')) word.remove_suffix(1);
  int number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (word.find('.') != std::string_view::npos) throw InputError("typed.fraction");
  if (error == std::errc::result_out_of_range || number > largest_sensible) throw InputError("typed.huge");
  if (error != std::errc() || end != word.data() + word.size()) throw InputError("typed.not_a_move");
  return std::max(number, 0) - 1;
}

}  // namespace

Cell read_typed_move(std::string_view text) {
  if (const auto cell = read_cell(text)) return *cell;
  std::string plain = plain_form(text);
  std::ranges::replace_if(
      plain, [](char each) { return std::string_view(",;()[]").find(each) != std::string::npos; }, ' ');
  std::istringstream words(plain);
  std::vector<int> numbers;
  for (std::string word; words >> word;) numbers.push_back(read_coordinate(word));
  if (numbers.size() != 2) throw InputError("typed.two_numbers");
  return {numbers[1], numbers[0]};
}

}  // namespace tictactoe
