#include "tictactoe/app/archive.hpp"

#include <algorithm>
#include <utility>

#include "app/store/document_text.hpp"

namespace tictactoe {

Document<SavedGame>& Archive::game(std::int64_t began) {
  return open_.try_emplace(began, storage_, notices_, began).first->second;
}

void Archive::list(int first, int count) {
  query_ = {.skip = first, .count = count + 1};  // The one beyond tells whether there are more.
  page_.reset();
  wanted_ = true;
  repaired_ = false;
}

void Archive::remove(std::int64_t began) {
  game(began).change([](SavedGame& saved) { saved.reset(); });
  if (page_)
    std::erase_if(page_->games, [&](const Session& each) { return each.state().round.began == began; });
  wanted_ = true;
}

void Archive::send(bool retry) {
  std::erase_if(open_, [](const auto& entry) { return entry.second.saved(); });
  for (auto& [began, document] : open_) document.send(retry);
  if (!query_ || !wanted_ || listing_ || writing()) return;
  wanted_ = false;
  listing_ = true;
  storage_.list(*query_, [this](const Storage::Answer& answer) { take(answer); });
}

bool Archive::writing() const {
  return std::ranges::any_of(open_, [](const auto& entry) { return entry.second.writing(); });
}

void Archive::take(const Storage::Answer& answer) {
  listing_ = false;
  notices_.note(answer);
  if (wanted_ || !query_) return;  // It answers an earlier request.
  GamePage page{query_->skip, std::ssize(answer.rows) == query_->count, {}};
  for (const Storage::Row& row : std::span(answer.rows).first(answer.rows.size() - (page.more ? 1 : 0))) {
    try {
      page.games.push_back(read_row(row));
    } catch (const Unusable& unusable) {
      // A newer version's game stays where that version will find it. Any write sets a damaged one aside.
      if (unusable.newer || repaired_) continue;
      game(row.began).change([](SavedGame& /*saved*/) {});
      wanted_ = true;
    }
  }
  repaired_ = repaired_ || wanted_;
  page_ = std::move(page);
}

}  // namespace tictactoe
