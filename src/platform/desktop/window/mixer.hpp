#pragma once

#include <map>
#include <string_view>

#include <SDL_mixer.h>

#include "gui/sdl/sdl.hpp"

namespace tictactoe {

/// The open audio device, or nothing if there is none. SDL's audio must have been started.
class Mixer {
 public:
  Mixer();
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer();

  [[nodiscard]] bool is_open() const { return open_; }
  /// Starts a built-in sound, at a volume from 0 to 1.
  void play(std::string_view sound, float volume);

 private:
  bool open_;
  std::map<std::string_view, Owned<Mix_Chunk, Mix_FreeChunk>> sounds_;
};

}  // namespace tictactoe
