#pragma once

#include <future>
#include <thread>

#include <sys/socket.h>
#include <sys/un.h>
#include <systemd/sd-bus.h>

#include "gui/sdl/sdl.hpp"
#include "platform/posix/descriptor.hpp"
#include "support/folder.hpp"

namespace tictactoe {

/// Stands in for the session's bus and the desktop portal, for one dialog.
class FakePortal {
 public:
  /// The player chooses `uri`, or cancels if that is empty. Without one, the dialog stays open.
  explicit FakePortal(std::optional<std::string> uri) : uri_(std::move(uri)) {
    sockaddr_un address{AF_UNIX, {}};
    path_.copy(static_cast<char*>(address.sun_path), sizeof address.sun_path - 1);
    checked([&] { return bind(socket_.get(), reinterpret_cast<sockaddr*>(&address), sizeof address); });
    checked([&] { return listen(socket_.get(), 1); });
    server_ = std::jthread([this] { serve(); });
  }

  /// Waits for the dialog, and returns its method, parent, title and any suggested name.
  std::string asked() { return asked_.get_future().get(); }

 private:
  static constexpr const char* request = "/org/freedesktop/portal/desktop/request/1_1/t";

  void serve() {
    sd_bus* bus = nullptr;
    sd_bus_new(&bus);
    const Owned<sd_bus, sd_bus_close_unref> owned(bus);
    const int client = accept(socket_.get(), nullptr, nullptr);
    sd_bus_set_fd(bus, client, client);
    sd_bus_set_server(bus, 1, sd_id128_t{{1}});
    sd_bus_add_filter(
        bus, nullptr,
        [](sd_bus_message* call, void* self, sd_bus_error*) {
          return static_cast<FakePortal*>(self)->answer(call);
        },
        this);
    sd_bus_start(bus);
    for (int progress = 0; progress >= 0; progress = sd_bus_process(bus, nullptr)) {
      if (progress == 0) sd_bus_wait(bus, UINT64_MAX);
    }
  }

  int answer(sd_bus_message* call) {
    const std::string method = sd_bus_message_get_member(call);
    if (!method.ends_with("File")) return sd_bus_reply_method_return(call, "s", ":1.1");
    std::array<const char*, 4> words{"", "", "", ""};
    sd_bus_message_read(call, "ssa{sv}", words.data(), &words[1], method == "SaveFile" ? 1 : 0, &words[2],
                        "s", &words[3]);
    sd_bus_reply_method_return(call, "o", request);
    asked_.set_value(method + "|" + words[0] + "|" + words[1] + "|" + words[2] + "|" + words[3]);
    if (!uri_) return 1;
    return sd_bus_emit_signal(sd_bus_message_get_bus(call), request, "org.freedesktop.portal.Request",
                              "Response", "ua{sv}", uri_->empty() ? 1 : 0, 2, "writable", "b", 1, "uris",
                              "as", 1, uri_->c_str());
  }

  std::optional<std::string> uri_;
  TemporaryFolder folder_;
  std::string path_ = folder_.path() / "bus";
  Variable address_{"DBUS_SESSION_BUS_ADDRESS", ("unix:path=" + path_).c_str()};
  Descriptor socket_{socket(AF_UNIX, SOCK_STREAM, 0)};
  std::promise<std::string> asked_;
  std::jthread server_;
};

}  // namespace tictactoe
