#include "tictactoe/app/document.hpp"

#include <utility>

#include "app/store/document_text.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr std::size_t most_notices = 3;

/// What came of one write.
template <class Value>
struct Written {
  Value value{};
  const char* fault = "store.damaged";
};

}  // namespace

void Notices::note(const Storage::Answer& answer, const char* fault) {
  if (!answer.kept_as.empty() && waiting_.size() < most_notices) {
    waiting_.push_back(Phrase(fault).with("file", Phrase::verbatim(answer.kept_as)));
  }
  if (answer.failure && !std::exchange(has_failed_, true)) {
    waiting_.push_back(Phrase("store.cannot_save").with("cause", *answer.failure));
  }
}

std::optional<Phrase> Notices::take() {
  std::optional<Phrase> all;
  for (const Phrase& notice : std::exchange(waiting_, {})) all = all ? *all + notice : notice;
  return all;
}

template <class Value>
void Document<Value>::load() {
  try {
    if (const auto text = storage_.read(std::get<std::string>(key_))) rebase(read_document<Value>(*text));
  } catch (const Unusable&) {
    due_ = true;  // A write sets it aside.
  } catch (const StorageError& error) {
    notices_.note({.failure = error.cause()});
  }
}

template <class Value>
void Document<Value>::change(Edit edit, std::optional<std::int64_t> subject) {
  edit(value_);
  while (subject && changes_.size() > sent_ && changes_.back().subject == subject) changes_.pop_back();
  changes_.push_back({std::move(edit), subject});
  due_ = true;
}

template <class Value>
void Document<Value>::send(bool retry) {
  if (retry) failed_ = false;
  if (!due_ || writing_ || failed_) return;
  const auto written = std::make_shared<Written<Value>>();
  const auto replay = [written, changes = changes_](Value& value) {
    for (const Change& change : changes) change.edit(value);
    written->value = value;
  };
  const auto edit = [written, replay, known = stored_](const Storage::Text& text) -> Storage::Revision {
    try {
      return {edit_document<Value>(text, known, replay)};
    } catch (const Unusable& unusable) {
      if (unusable.newer) written->fault = "store.newer";
      return {.text = edit_document<Value>(std::nullopt, known, replay), .set_aside = true};
    }
  };
  sent_ = changes_.size();
  due_ = false;
  writing_ = true;
  storage_.update(key_, edit, [this, written](const Storage::Answer& answer) {
    notices_.note(answer, written->fault);
    const auto sent = static_cast<std::ptrdiff_t>(std::exchange(sent_, 0));
    writing_ = false;
    if (answer.failure) {
      failed_ = due_ = true;
      return;
    }
    changes_.erase(changes_.begin(), changes_.begin() + sent);
    rebase(std::move(written->value));
  });
}

template <class Value>
void Document<Value>::rebase(Value stored) {
  stored_ = std::move(stored);
  value_ = stored_;
  for (const Change& change : changes_) change.edit(value_);
}

template class Document<Settings>;
template class Document<Statistics>;
template class Document<SavedGame>;
template class Document<Training>;

}  // namespace tictactoe
