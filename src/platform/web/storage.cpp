#include "tictactoe/app/storage.hpp"

#include <map>
#include <utility>

#include <fmt/format.h>

#include "platform/web/page.hpp"

namespace tictactoe {
namespace {

using web::call_page;
using web::Json;

// A script's numbers would round a game's key, so it is hexadecimal text that sorts as the number does.
constexpr std::uint64_t sign_bit = 1ULL << 63U;

std::string game_key(std::int64_t began) {
  return fmt::format("{:016x}", static_cast<std::uint64_t>(began) ^ sign_bit);
}

std::int64_t began_of(const std::string& key) {
  return static_cast<std::int64_t>(std::strtoull(key.c_str(), nullptr, 16) ^ sign_bit);
}

Storage::Text text_of(const Json& text) {
  return text.is_null() ? std::nullopt : Storage::Text(text.get<std::string>());
}

/// From the name of a DOMException.
Phrase failure_of(const std::string& name) {
  if (name == "QuotaExceededError") return "store.full";
  if (name == "SecurityError" || name == "InvalidStateError") return "store.denied";
  return Phrase("store.failed").with("cause", Phrase::excerpt(name, 80));
}

/// IndexedDB, through assets/web/storage.js.
class PageStorage : public Storage {
 public:
  explicit PageStorage(std::function<void()> wake) : wake_(std::move(wake)) {}

  Text read(const std::string& name) override {
    const Json found = call_page("read", name);
    if (found.contains("failure")) throw StorageError(failure_of(found.at("failure")));
    return text_of(found.at("text"));
  }

  void update(Key key, Edit edit, Reply reply) override {
    const auto* name = std::get_if<std::string>(&key);
    send("update",
         {{"table", name != nullptr ? "documents" : "games"},
          {"key", name != nullptr ? *name : game_key(std::get<std::int64_t>(key))}},
         {std::move(edit), std::move(reply)});
  }

  void list(Query query, Reply reply) override {
    send("list", {{"newest", game_key(query.newest)}, {"skip", query.skip}, {"count", query.count}},
         {{}, std::move(reply)});
  }

  void deliver() override {
    while (!requests_.empty() && requests_.begin()->second.done) {
      Request request = std::move(requests_.extract(requests_.begin()).mapped());
      request.reply(std::move(request.answer));
    }
  }

  void wait() override {}

 private:
  struct Request {
    Edit edit;
    Reply reply;
    Answer answer = {};
    bool done = false;
  };

  void send(const char* function, Json argument, Request request) {
    requests_.emplace(++last_id_, std::move(request));
    argument.update(
        {{"id", last_id_}, {"edit", web::address_of(&edit_)}, {"finish", web::address_of(&finish_)}});
    call_page(function, argument);
  }

  /// Null leaves the stored text as it is.
  Json edit(const Json& stored) {
    Request& request = requests_.at(stored.at("id"));
    try {
      const Revision revision = request.edit(text_of(stored.at("text")));
      return {{"text", revision.text ? Json(*revision.text) : Json()}, {"setAside", revision.set_aside}};
    } catch (const StorageError& error) {
      request.answer.failure = error.cause();
      return {};
    }
  }

  Json finish(const Json& outcome) {
    Request& request = requests_.at(outcome.at("id"));
    if (outcome.contains("failure")) request.answer.failure = failure_of(outcome.at("failure"));
    request.answer.kept_as = outcome.value("keptAs", "");
    for (const Json& row : outcome.value("rows", Json::array()))
      request.answer.rows.push_back({began_of(row.at("key")), row.at("text")});
    request.done = true;
    wake_();
    return {};
  }

  std::function<void()> wake_;
  std::map<int, Request> requests_;
  int last_id_ = 0;
  web::Callback edit_ = std::bind_front(&PageStorage::edit, this);
  web::Callback finish_ = std::bind_front(&PageStorage::finish, this);
};

}  // namespace

std::unique_ptr<Storage> make_storage(std::function<void()> wake) {
  return std::make_unique<PageStorage>(std::move(wake));
}

}  // namespace tictactoe
