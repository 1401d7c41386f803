#include "ai/coach/findings.hpp"
#include "claims.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

// Reasons that seeded games meet too seldom, each on a position made for it and with the values given.

namespace tictactoe {
namespace {

constexpr Value unproven{};
constexpr Value drawn{Outcome::draw};

constexpr Value win_in(int plies) { return {Outcome::win, plies}; }

struct Example {
  std::string_view record;
  std::string_view move;
  Value value;
  Reason reason;
};

constexpr std::string_view about_to_repeat =
    "board 3 rules vanishing a1 c1 b1 a2 c2 b3 a3 c3 a1 c1 b1 a2 c2 b3 a3 c3 a1 c1 b1 a2 c2";

TEST_CASE("A hint names the pattern that the move makes") {
  const auto [record, move, value, reason] =
      GENERATE(Example{"a1 b2 c3", "b3", drawn, Reason::safe_threat},
               Example{"board 15 h8 a1 i8 o1 j8 a15", "k8", win_in(3), Reason::open_four},
               Example{"board 15 h8 g8 i8 a1 j8 o1 k9 a15 k10 o15", "k8", win_in(5), Reason::four_three},
               Example{"board 15 i8 a1 j8 o1 k9 a15 k10 o15", "k8", win_in(5), Reason::double_three},
               Example{"board 15 i8 a1 j8 o1 j9 a15", "k8", win_in(9), Reason::winning_three},
               Example{"board 15 h8 g8 i8 a1 j8 o1", "k8", win_in(9), Reason::winning_four},
               Example{"board 15 h8 a1 i8 o1", "k8", unproven, Reason::open_three},
               Example{"board 15 h8 g8 i8 l8 m1 a1", "j8", unproven, Reason::looks_best},
               Example{"board 15 h8 a1", "o15", unproven, Reason::looks_best},
               Example{"board 15 rules exact h1 a8 j2 b8 l1 c8 n2 e8 o5 h14 a1 f8", "h8", unproven,
                       Reason::harmless_overline},
               Example{about_to_repeat, "b3", drawn, Reason::repetition});
  const Position position = position_after(record);
  const Analysis analysis = knowing(position, {cell(move), value});
  const Explanation why = explain_best(position, analysis);
  CHECK(name(why.reason) == name(reason));
  CHECK(hint_is_true(position, analysis, why));
}

TEST_CASE("A mistake is named after the winning reply that it allows") {
  const auto [record, reply, value, reason] = GENERATE(
      Example{"board 15 h8 a1 i8 o1 j8 a15", "k8", win_in(3), Reason::ignores_open_three},
      Example{"board 15 h8 g8 i8 a1 j8 o1 k9 a15 k10 o15", "k8", win_in(5), Reason::allows_four_three},
      Example{"board 15 i8 a1 j8 o1 k9 a15 k10 o15", "k8", win_in(5), Reason::allows_double_three},
      Example{"board 15 i8 a1 j8 o1 j9 a15", "k8", win_in(9), Reason::allows_winning_three},
      Example{"board 15 h8 g8 i8 a1 j8 o1", "k8", win_in(9), Reason::allows_winning_four},
      Example{"board 15 i8 a1 j8 o1 j9 a15", "k8", unproven, Reason::loses_by_force},
      Example{"board 7x4 line 3 rules exact a1 e3 b1 g4 d1 f3 c1", "d3", win_in(1), Reason::overline});
  Position position = position_after(record);
  const MoveValue answer{cell(reply), value};
  const Analysis replies = knowing(position, answer);
  const MoveValue played{position.moves().back(), {Outcome::loss, value.plies + 1}};
  position.undo();
  const auto refutation = value == unproven ? std::nullopt : std::optional(answer);
  const Explanation why = explain_mistake({Play(position, played), {answer.move, unproven}, refutation});
  CHECK(name(why.reason) == name(reason));
  CHECK(blame_is_true(position, knowing(position, played), replies, why));
}

TEST_CASE("A repetition that throws away a win is named") {
  const Position position = position_after(about_to_repeat);
  const MoveValue played{cell("b3"), drawn};
  const Explanation why = explain_mistake({Play(position, played), {cell("b2"), win_in(7)}, {}});
  CHECK(why.reason == Reason::repeats);
  CHECK(blame_is_true(position, knowing(position, played), {}, why));
}

/// Holds the compiler's own spelling of an enumerator.
template <Reason reason>
std::string_view signature() {
  return __PRETTY_FUNCTION__;
}

template <std::size_t... index>
std::vector<std::string_view> signatures(std::index_sequence<index...> /*all*/) {
  return {signature<static_cast<Reason>(index)>()...};
}

TEST_CASE("Each reason is named as it is spelt in the source, and none is left out") {
  constexpr std::size_t count = names_of(Reason{}).size();
  const std::vector<std::string_view> spelt = signatures(std::make_index_sequence<count + 1>());
  for (Reason reason : every<Reason>()) {
    const std::string_view whole = spelt.at(static_cast<std::size_t>(reason));
    const std::string_view rest = whole.substr(whole.rfind("Reason::") + std::size("Reason:"));
    CHECK(rest.substr(0, rest.find_first_of(";]")) == name(reason));
  }
  CHECK(spelt.back().find("Reason::") == std::string_view::npos);
}

}  // namespace
}  // namespace tictactoe
