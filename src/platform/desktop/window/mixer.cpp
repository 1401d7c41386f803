#include "platform/desktop/window/mixer.hpp"

namespace tictactoe {

Mixer::Mixer() {
  // Quitting a subsystem that never started would take the window's events down with it.
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  open_ = Mix_OpenAudio(22050, AUDIO_S16SYS, 2, 512) == 0;
  // Even with no device, the subsystem has a thread that keeps waking.
  if (!open_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Mixer::~Mixer() {
  if (!open_) return;
  sounds_.clear();
  Mix_CloseAudio();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Mixer::play(std::string_view sound, float volume) {
  if (!open_) return;
  auto& chunk = sounds_[sound];
  if (!chunk) chunk.reset(Mix_LoadWAV_RW(open_media(sound), SDL_TRUE));
  Mix_Volume(-1, static_cast<int>(volume * MIX_MAX_VOLUME));
  Mix_PlayChannelTimed(-1, chunk.get(), 0, -1);
}

}  // namespace tictactoe
