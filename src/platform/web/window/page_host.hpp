#pragma once

#include "gui/host.hpp"
#include "platform/web/page.hpp"
#include "tictactoe/core/embedded.hpp"

namespace tictactoe::web {

/// Hands each request to assets/web/host.js.
class PageHost : public Host {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.quits = false, .keyboard = keyboard_, .shares = true};
  }
  void set_keyboard(bool present) { keyboard_ = present; }

  void play(Sound sound, float volume) override {
    const std::string_view file = bytes_of(media_files(), name(sound));
    call_page("play", {{"address", address_of(file.data())}, {"size", file.size()}, {"volume", volume}});
  }
  void toggle_full_screen() override { call_page("toggleFullScreen"); }

  bool copy(const std::string& text) override { return call_page("copy", text); }
  std::optional<std::string> paste() override { return call_page("paste"), std::nullopt; }
  void share(const std::string& record) override { call_page("share", record); }

  void open_file() override { call_page("openFile"); }
  void save_file(const std::string& name, const std::string& text) override {
    call_page("saveFile", {{"name", name}, {"text", text}});
  }

 private:
  bool keyboard_ = true;
};

}  // namespace tictactoe::web
