// File dialogs through the XDG desktop portal, which shows those of the desktop in use.

#include <charconv>

#include <fmt/format.h>
#include <sys/socket.h>
#include <systemd/sd-bus.h>

#include "gui/sdl/sdl.hpp"
#include "platform/desktop/window/desktop.hpp"
#include "platform/posix/descriptor.hpp"

namespace tictactoe {
namespace {

using Bus = Owned<sd_bus, sd_bus_close_unref>;
using Message = Owned<sd_bus_message, sd_bus_message_unref>;

constexpr const char* portal = "org.freedesktop.portal.Desktop";
constexpr const char* request_interface = "org.freedesktop.portal.Request";

int or_no_dialog(int result) {
  if (result < 0) throw NoDialog();
  return result;
}

/// Returns the path of the request, which a Response will come from.
std::string show(sd_bus* bus, const FileDialog& dialog) {
  or_no_dialog(
      sd_bus_match_signal(bus, nullptr, portal, nullptr, request_interface, "Response", nullptr, nullptr));
  const std::string parent = dialog.parent == 0 ? "" : fmt::format("x11:{:x}", dialog.parent);
  const int option_count = dialog.save_as ? 1 : 0;
  sd_bus_message* reply = nullptr;
  or_no_dialog(sd_bus_call_method(
      bus, portal, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser",
      dialog.save_as ? "SaveFile" : "OpenFile", nullptr, &reply, "ssa{sv}", parent.c_str(),
      dialog.title.c_str(), option_count, "current_name", "s", dialog.save_as.value_or("").c_str()));
  const Message owned(reply);
  const char* request = nullptr;
  or_no_dialog(sd_bus_message_read(reply, "o", &request));
  return request;
}

/// Nothing if the connection ends first.
Message await_response(sd_bus* bus, const std::string& request) {
  while (true) {
    sd_bus_message* arrived = nullptr;
    const int progress = sd_bus_process(bus, &arrived);
    Message message(arrived);
    if (progress < 0 || (progress == 0 && sd_bus_wait(bus, UINT64_MAX) < 0)) return nullptr;
    if (message && sd_bus_message_is_signal(arrived, request_interface, "Response") > 0 &&
        request == sd_bus_message_get_path(arrived))
      return message;
  }
}

/// The portal gives only file:// addresses.
std::filesystem::path path_of(std::string_view uri) {
  std::string path;
  for (std::size_t at = std::string_view("file://").size(); at < uri.size(); ++at) {
    auto byte = static_cast<unsigned char>(uri[at]);
    if (byte == '%' && at + 2 < uri.size()) {
      std::from_chars(&uri[at + 1], &uri[at + 1] + 2, byte, 16);
      at += 2;
    }
    path += static_cast<char>(byte);
  }
  return path;
}

std::optional<std::filesystem::path> chosen_in(sd_bus_message* response) {
  std::uint32_t outcome = 1;
  sd_bus_message_read(response, "u", &outcome);
  sd_bus_message_enter_container(response, 'a', "{sv}");
  while (outcome == 0 && sd_bus_message_enter_container(response, 'e', "sv") > 0) {
    const char* key = "";
    const char* uri = nullptr;
    sd_bus_message_read(response, "s", &key);
    if (key == std::string_view("uris")) {
      return sd_bus_message_read(response, "v", "as", 1, &uri) > 0 ? std::optional(path_of(uri))
                                                                   : std::nullopt;
    }
    sd_bus_message_skip(response, "v");
    sd_bus_message_exit_container(response);
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::filesystem::path> choose_file(const FileDialog& dialog, const std::stop_token& stop) {
  sd_bus* opened = nullptr;
  or_no_dialog(sd_bus_open_user(&opened));
  const Bus bus(opened);
  // Hanging up ends any wait here, and the portal takes its dialog away. The bus may close its own
  // descriptor.
  const Descriptor socket(dup(or_no_dialog(sd_bus_get_fd(opened))));
  const std::stop_callback hang_up(stop, [&] { shutdown(socket.get(), SHUT_RDWR); });
  const Message response = await_response(opened, show(opened, dialog));
  return response ? chosen_in(response.get()) : std::nullopt;
}

}  // namespace tictactoe
