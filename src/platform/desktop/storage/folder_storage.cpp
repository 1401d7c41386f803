#include "platform/desktop/storage/folder_storage.hpp"

#include "platform/desktop/storage/files.hpp"
#include "platform/desktop/storage/folder.hpp"
#include "platform/desktop/storage/worker.hpp"

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

class FolderStorage final : public Storage {
 public:
  FolderStorage(std::optional<fs::path> folder, std::function<void()> wake)
      : folder_(std::move(folder)), worker_(std::move(wake)) {}

  Text read(const std::string& name) override {
    try {
      return folder_ ? folder_->read(name) : std::nullopt;
    } catch (const std::system_error& error) {
      throw StorageError(failure_words(error.code()));
    }
  }

  void update(Key key, Edit edit, Reply reply) override {
    request(std::move(reply),
            [folder = folder_, key = std::move(key), edit = std::move(edit)](Answer& answer) {
              if (!folder) throw StorageError("store.no_home");
              std::visit([&](const auto& each) { folder->update(each, edit, answer); }, key);
            });
  }

  void list(Query query, Reply reply) override {
    request(std::move(reply), [folder = folder_, query](Answer& answer) {
      if (folder) folder->list(query, answer);
    });
  }

  void deliver() override { worker_.deliver(); }
  void wait() override { worker_.wait(); }

 private:
  void request(Reply reply, std::function<void(Answer&)> work) {
    worker_.add([reply = std::move(reply), work = std::move(work)]() -> Worker::Reply {
      Answer answer;
      try {
        work(answer);
      } catch (const StorageError& error) {
        answer.failure = error.cause();
      } catch (const std::system_error& error) {
        answer.failure = failure_words(error.code());
      } catch (const std::bad_alloc&) {
        answer.failure = failure_words(std::make_error_code(std::errc::not_enough_memory));
      }
      return [reply, answer = std::move(answer)]() mutable { reply(std::move(answer)); };
    });
  }

  std::optional<Folder> folder_;
  Worker worker_;
};

}  // namespace

Phrase failure_words(const std::error_code& error) {
  if (error == std::errc::no_space_on_device) return "store.full";
  if (error == std::errc::read_only_file_system || error == std::errc::permission_denied)
    return "store.read_only";
  return Phrase("store.failed").with("cause", Phrase::verbatim(error.message()));
}

std::unique_ptr<Storage> folder_storage(std::optional<fs::path> folder, std::function<void()> wake) {
  return std::make_unique<FolderStorage>(std::move(folder), std::move(wake));
}

std::unique_ptr<Storage> make_storage(std::function<void()> wake) {
  return folder_storage(data_folder(), std::move(wake));
}

}  // namespace tictactoe
