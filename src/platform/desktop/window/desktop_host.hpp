#pragma once

#include "gui/application.hpp"
#include "platform/desktop/window/file_dialogs.hpp"
#include "platform/desktop/window/speaker.hpp"
#include "platform/desktop/window/window.hpp"

namespace tictactoe {

/// A desktop, as SDL shows it. It runs the loop.
class DesktopHost final : public Host {
 public:
  /// Opens a window, and steps the application until it is finished. Throws NoDisplay or SdlError.
  void run(Application& application);
  [[nodiscard]] bool has_audio() const { return speaker_.started(); }

  [[nodiscard]] Traits traits() const override { return {}; }
  void play(Sound sound, float volume) override { speaker_.play(sound, volume); }
  void toggle_full_screen() override { window_->toggle_full_screen(); }
  bool copy(const std::string& text) override { return SDL_SetClipboardText(text.c_str()) == 0; }
  std::optional<std::string> paste() override { return Owned<char, SDL_free>(SDL_GetClipboardText()).get(); }
  void share(const std::string& record) override { copy(record); }
  void open_file() override;
  void save_file(const std::string& name, const std::string& text) override;

 private:
  Speaker speaker_{Window::wake};
  // While the loop runs:
  Window* window_ = nullptr;
  FileDialogs* dialogs_ = nullptr;
  const Preferences* preferences_ = nullptr;
};

}  // namespace tictactoe
