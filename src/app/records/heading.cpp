#include "app/records/heading.hpp"

#include "app/records/formats.hpp"

namespace tictactoe {
namespace {

bool agrees(const Claim& claim, const Rules& rules) {
  return claim.variant.value_or(rules.variant()) == rules.variant() &&
         claim.size.value_or(rules.size()) == rules.size() &&
         claim.line.value_or(rules.line()) == rules.line();
}

}  // namespace

void Claim::add(const Claim& other) {
  const auto take = [this](auto& own, const auto& others) {
    if (own && others && own != others) contradictory = true;
    if (!own) own = others;
  };
  take(variant, other.variant);
  take(size, other.size);
  take(line, other.line);
  if (!usual_size) usual_size = other.usual_size;
  if (other_game == nullptr) other_game = other.other_game;
  by_name = by_name || other.by_name;
  by_keyword = by_keyword || other.by_keyword;
  contradictory = contradictory || other.contradictory;
}

Rules Heading::rules(const RecordDefaults& defaults) const {
  const bool stated_in_full = stated_.variant && stated_.size && stated_.line;
  if (stated_.contradictory || (mentioned_.contradictory && !stated_in_full))
    throw InputError("error.two_games");
  Claim claim = stated_;
  if (!stated_in_full) claim.add(mentioned_);
  if (claim.other_game != nullptr) refuse_unless_asked({"other_game", claim.other_game}, defaults);
  // A name such as "Five in a row" states the classic rules, unless another word says otherwise.
  if (!claim.variant && stated_.by_name && claim.other_game == nullptr) claim.variant = Variant::classic;

  // The options may fill in what mere names leave open. The game that happens to be in view may not.
  const Rules& given = defaults.rules;
  const bool open = !stated_.by_keyword && !(defaults.may_widen && stated_.by_name);
  if (open && agrees(claim, given)) return given;
  const Variant variant =
      claim.variant.value_or(variant_asked(defaults, claim.size).value_or(Variant::classic));
  const bool board_given = !defaults.may_widen && given.size() != BoardSize{} && !given.facts().size;
  if (open && board_given && !claim.size && !facts_of(variant).size) {
    return Rules(variant, given.size(), claim.line.value_or(given.line()));
  }
  return Rules(variant, claim.size ? claim.size : claim.usual_size, claim.line);
}

}  // namespace tictactoe
