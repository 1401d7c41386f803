#include "tictactoe/app/coach_words.hpp"

#include <regex>

#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/text.hpp"
#include "tictactoe/app/catalogue.hpp"

namespace tictactoe {
namespace {

constexpr std::array<Viewpoint, 4> viewpoints{{{}, {.stones = true}, {Mark::x}, {Mark::o, true}}};
constexpr const char* forked = "a1 b2 c3 c1 a3 a2 b3";
constexpr const char* drawn_game = "b2 a1 c3 a3 a2 c2 b1 b3 c1";

std::string said(const Remark& remark, const char* language = "en") {
  const Catalogue words(language);
  return words.say(remark.heading) + ": " + words.say(remark.text);
}

Review review_of(const Position& end) {
  Engine engine;
  return review_game(engine, end, review_limits());
}

std::string summary(const char* moves, Viewpoint view) {
  const Position end = position_after(moves);
  return said(game_remark(end, review_of(end), view));
}

Judgement judged(Verdict verdict, Outcome outcome, Mark side) {
  Judgement judgement;
  judgement.verdict = verdict;
  judgement.value = {outcome, 4};
  judgement.side = side;
  return judgement;
}

/// In Chinese a space stands only beside a cell, a number or a mark.
bool has_stray_space(const std::string& text) {
  const auto is_ascii = [&](std::size_t at) {
    return at < text.size() && text[at] != ' ' && (text[at] & 0x80) == 0;
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ' ' && is_ascii(at - 1) == is_ascii(at + 1)) return true;
  }
  return false;
}

TEST_CASE("every reason reads well from every viewpoint, and fits a phone's card") {
  const std::regex bad_english(
      R"((^|[.!] )(you|the)\b|[^.!] (You|The)\b|you's|\b[Yy]ou (is|has|was|does|[a-z]+[^s]s)\b|computer (are|have|were)\b)");
  const std::regex a_mark(R"(\b[XO]\b)");
  const Catalogue english("en");
  const Catalogue chinese("zh");
  const Position end = position_after("board 15 k10");
  for (Reason reason : every<Reason>()) {
    const Explanation why{reason, cell("k10"), cell("j11"), {cell("h12"), cell("m13")}, {}, 12};
    Judgement judgement = judged(Verdict::mistake, Outcome::loss, Mark::x);
    judgement.why = why;
    judgement.better = {cell("g10"), {Outcome::draw}};
    for (Viewpoint view : viewpoints) {
      const Remark remark = reason < Reason::missed_win ? hint_remark(end.rewound(0), why, view)
                                                        : move_remark(end, {judgement}, 0, view);
      const std::string text = english.say(remark.text);
      CAPTURE(text, chinese.say(remark.text));
      CHECK_FALSE(std::regex_search(text, bad_english));
      CHECK(text.size() <= 140);
      CHECK_FALSE(has_stray_space(chinese.say(remark.text)));
      if (view.you || view.stones) CHECK_FALSE(std::regex_search(text + chinese.say(remark.text), a_mark));
    }
  }
}

TEST_CASE("the sides are named by the viewpoint") {
  const Explanation fork{.reason = Reason::fork, .cells = {cell("a2"), cell("b3")}};
  const auto ending = [&](Viewpoint view, const char* language) {
    const std::string text = Catalogue(language).say(explanation_words(fork, Mark::x, Rules(), view));
    return text.substr(text.find("b3") + 2);
  };
  CHECK(ending({}, "en") == ". O can block only one.");
  CHECK(ending({.stones = true}, "en") == ". White can block only one.");
  CHECK(ending({Mark::x, true}, "en") == ". The computer can block only one.");
  CHECK(ending({Mark::o}, "en") == ". You can block only one.");
  CHECK(ending({.stones = true}, "zh") == "，白方只能挡一处。");
}

TEST_CASE("Chinese uses the players' own terms, and an open two only for one that is open") {
  CHECK(Catalogue("zh").say(value_words({Outcome::win, 9}, Room::words)) == "5 步杀");
  const auto hint = [](const char* moves, Reason reason, const char* move) {
    return said(hint_remark(position_after(moves), {.reason = reason, .move = cell(move), .count = 2}), "zh");
  };
  CHECK(has(hint("board 15 h8 a1", Reason::builds_line, "i8"), "活二"));
  CHECK_FALSE(has(hint("board 15 h8 g8", Reason::builds_line, "i8"), "活二"));
  CHECK(has(hint("board 15 h8 a1 i8", Reason::hinders_line, "j8"), "活二"));
  CHECK_FALSE(has(hint("board 15 a8 a1 b8", Reason::hinders_line, "c8"), "活二"));
}

TEST_CASE("the summary names the deciding move, why, and what was better") {
  const std::string text = summary(forked, {Mark::o});
  CHECK(text.starts_with("Your move 4 decided it: c1 let the computer play a3"));
  CHECK(text.ends_with("would have held the draw."));
  CHECK(summary(drawn_game, {Mark::x}).starts_with("Nobody slipped"));
}

TEST_CASE("the summary speaks first of the player's own mistake, and of a missed win") {
  CHECK(summary("a1 a2 b1 b2 c3 c2", {Mark::x}).starts_with("You missed a win at move 5"));
  CHECK(summary("a1 a2 b1 b2 c3 c2", {}).starts_with("Move 5 decided it"));
}

TEST_CASE("a move is said to decide the game only when that is proven") {
  const Position end = position_after("a1 a2 b1 b2 c1");
  const Judgement wins = judged(Verdict::good, Outcome::win, Mark::x);
  Review review{wins, judged(Verdict::mistake, Outcome::loss, Mark::o), wins,
                judged(Verdict::good, Outcome::loss, Mark::o), wins};
  review[1].why = Explanation{Reason::loses_by_force};
  review[1].better = {cell("b2"), {Outcome::draw}};
  const auto heading = [&](const Position& position) {
    return Catalogue("en").say(game_remark(position, review, Viewpoint{Mark::o}).heading);
  };
  CHECK(heading(end) == "Your move 2 decided it");
  CHECK(heading(position_after("a1 a2 b1 b2 c3")) == "You slipped at move 2");
  review[1].better = {cell("b2"), {}};
  CHECK(heading(end) == "After move 2, the computer had a sure win");
}

TEST_CASE("what is not proven about a move is said as an estimate") {
  const auto text = [](Outcome outcome, double chances) {
    Review review{judged(Verdict::unknown, outcome, Mark::x)};
    review[0].chances = chances;
    return Catalogue("en").say(move_remark(position_after("board 15 h8"), review, 0, {Mark::x}).text);
  };
  CHECK(text(Outcome::unknown, 0.52) == "Just an estimate: the chances look about even.");
  CHECK(text(Outcome::unknown, 0.71) == "Just an estimate: your chances look better, at about 70%.");
  CHECK(text(Outcome::unknown, 0.001) ==
        "Just an estimate: the computer's chances look better, at about 95%.");
  CHECK(has(text(Outcome::loss, 0), "looked lost"));
}

TEST_CASE("the result praises what the winner did, and tells the loser why, before any review") {
  const auto result = [](const char* moves, Mark you) {
    return said(result_remark(position_after(moves), {}, {you}));
  };
  CHECK(result(forked, Mark::x) ==
        "Well played!: You had two threats at once, and only one could be blocked.");
  CHECK(result(forked, Mark::o).starts_with("Good try: The computer had two threats"));
  CHECK(result("a1 b2 b1 a3 c1", Mark::x) ==
        "Well played!: You saw the winning move and completed the line.");
  CHECK(result("a1 b2 b1 a3 c1", Mark::o) == "Good try: The computer's line needed a block at c1.");
  CHECK(has(result("board 15 h8 a1 i8 a3 j8 a5 k8 l8 g8", Mark::x),
            "You made four in a row with both ends open"));
  CHECK(has(result("rules misere a1 b2 b1 a3 c1", Mark::x), "Your last move made a line"));
  CHECK(has(result("rules misere a1 b2 b1 a3 c1", Mark::o), "You kept clear"));
  CHECK(result(drawn_game, Mark::x) == "Well matched: Neither side found a way through.");
}

TEST_CASE("with a review, the result names the tactic that began the attack") {
  const Position end = position_after("board 15 h8 g8 i8 a1 j8 a3 k9 a5 k10 a7 k8 l8 k7 k6 k11");
  Review review(end.move_count());
  review[10].value = {Outcome::win, 5};
  CHECK(has(said(result_remark(end, review, {.stones = true})), "Black made a four and an open three"));
}

TEST_CASE("any finished game has a result and a summary from every viewpoint") {
  const Rules rules = GENERATE(Rules(), Rules(5, 5, 3, Variant::exact), Rules(Variant::misere),
                               Rules(Variant::vanishing), Rules(Variant::ultimate));
  const Catalogue words(GENERATE("en", "zh"));
  Engine engine;
  Random random(2);
  for (int round = 0; round < 4; ++round) {
    const Position end = random_position(rules, 200, random);
    const Review review = review_game(engine, end, Limits::of_nodes(2000));
    for (Viewpoint view : viewpoints) {
      std::vector remarks{result_remark(end, review, view), game_remark(end, review, view)};
      for (int index = 0; index < end.move_count(); ++index)
        remarks.push_back(move_remark(end, review, index, view));
      for (const Remark& remark : remarks)
        REQUIRE_NOTHROW(words.say(remark.heading) + words.say(remark.text));
      CHECK((remarks[0].tone == Tone::good) ==
            (winner(end.status()) != Mark::none && view.you != opponent(winner(end.status()))));
    }
  }
}

}  // namespace
}  // namespace tictactoe
