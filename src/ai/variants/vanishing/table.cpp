#include "ai/variants/vanishing/table.hpp"

namespace tictactoe::vanishing {
namespace {

void collect_finished(const Trail& trail, std::deque<Trail>& finished) {
  if (!trail.full()) {
    for (int place : EachBit(trail.empty())) collect_finished(trail.after(place), finished);
  } else if (trail.lost()) {
    finished.push_back(trail);
  }
}

}  // namespace

Table::Table() : entries_(2 * 9 * Trail::oldest_digit) {
  std::deque<Trail> finished;
  for (int turn : {0, 1}) collect_finished({.turn = turn}, finished);
  settle(std::move(finished));
}

void Table::count(const Trail& trail, int change) {
  entries_[trail.index()].occurrences += change;
  std::deque trails{trail};
  withdraw(trails);
  settle(std::move(trails));
}

Value Table::value_of(const Trail& trail) const {
  const int plies = entries_[trail.index()].plies;
  if (plies == undecided) return {Outcome::draw};
  return {plies % 2 == 1 ? Outcome::win : Outcome::loss, plies};
}

/// What the entries one move later make of this one.
int Table::plies_by_moves(const Trail& trail) const {
  if (trail.lost()) return 0;
  if (entries_[trail.index()].occurrences >= 2) return undecided;
  int fastest_win = undecided;
  int slowest = 0;
  for (int place : EachBit(trail.empty())) {
    const int plies = entries_[trail.after(place).index()].plies + 1;
    if (plies % 2 == 1) fastest_win = std::min(fastest_win, plies);
    slowest = std::max(slowest, plies);
  }
  return fastest_win < undecided ? fastest_win : std::min(slowest, int{undecided});
}

/// Takes back the results that no longer hold, and adds the trails that may have rested on them.
void Table::withdraw(std::deque<Trail>& trails) {
  for (std::size_t next = 0; next < trails.size(); ++next) {
    const Trail trail = trails[next];
    if (plies_by_moves(trail) <= entries_[trail.index()].plies) continue;
    entries_[trail.index()].plies = undecided;
    for (int place : EachBit(trail.empty())) trails.push_back(trail.before(place));
  }
}

/// Works backwards from these trails for as long as that decides a game, or decides it sooner.
void Table::settle(std::deque<Trail> trails) {
  for (; !trails.empty(); trails.pop_front()) {
    const Trail trail = trails.front();
    const int plies = plies_by_moves(trail);
    if (plies >= entries_[trail.index()].plies) continue;
    entries_[trail.index()].plies = plies;
    for (int place : EachBit(trail.empty())) trails.push_back(trail.before(place));
  }
}

}  // namespace tictactoe::vanishing
