#pragma once

#include <optional>
#include <string>

#include "gui/sound.hpp"

namespace tictactoe {

/// What the windowed game asks of its platform. What arrives later, such as a chosen file or word that it
/// was saved, goes to the Application's open() and notify().
class Host {
 public:
  struct Traits {
    bool quits = true;     ///< The program can end itself.
    bool keyboard = true;  ///< The names of keys are worth showing.
    bool shares = false;   ///< A game can be passed on as a link.
  };

  virtual ~Host() = default;

  [[nodiscard]] virtual Traits traits() const = 0;

  /// `volume` is from 0 to 1.
  virtual void play(Sound sound, float volume) = 0;
  virtual void toggle_full_screen() = 0;

  /// False if the clipboard refuses.
  virtual bool copy(const std::string& text) = 0;
  /// The clipboard's text; nothing where that arrives later.
  virtual std::optional<std::string> paste() = 0;
  virtual void share(const std::string& record) = 0;

  virtual void open_file() = 0;
  virtual void save_file(const std::string& name, const std::string& text) = 0;
};

}  // namespace tictactoe
