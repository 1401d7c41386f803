#include "ai/lines/groups.hpp"

#include <map>

#include "support/catch.hpp"

namespace tictactoe::lines {
namespace {

TEST_CASE("Each group is one whole line, or an area of at most 6x6") {
  const int columns = GENERATE(3, 4, 8, 15, 19, 20);
  const Rules rules(columns, GENERATE(3, 14, 20), 3);
  const Groups groups(rules);
  std::map<int, std::vector<Cell>> members;
  for (const Cell cell : rules.cells()) {
    const Groups::Membership& own = groups.of(rules.index(cell));
    for (int each = 0; each < 4; ++each) {
      REQUIRE(own[each] < groups.line_count());
      REQUIRE(own[4 + each] - Groups::first_area < groups.area_count());
      const Cell next = cell + directions[each];
      if (rules.contains(next)) REQUIRE(groups.of(rules.index(next))[each] == own[each]);
    }
    for (const int group : own) members[group].push_back(cell);
  }
  CHECK(groups.line_count() <= Groups::first_area);
  CHECK(Groups::first_area + groups.area_count() <= Groups::limit);
  CHECK(std::ssize(members) == groups.line_count() + groups.area_count());
  for (const auto& [group, cells] : members) {
    if (group < Groups::first_area) continue;
    CHECK(cells.back().column - cells.front().column < 6);
    CHECK(cells.back().row - cells.front().row < 6);
  }
}

}  // namespace
}  // namespace tictactoe::lines
