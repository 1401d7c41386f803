#include "platform/desktop/window/mixer.hpp"

namespace tictactoe {

Mixer::Mixer() : open_(Mix_OpenAudio(22050, AUDIO_S16SYS, 2, 512) == 0) {}

Mixer::~Mixer() {
  sounds_.clear();
  if (open_) Mix_CloseAudio();
}

void Mixer::play(std::string_view sound, float volume) {
  auto& chunk = sounds_[sound];
  if (!chunk) chunk.reset(Mix_LoadWAV_RW(open_media(sound), SDL_TRUE));
  Mix_Volume(-1, static_cast<int>(volume * MIX_MAX_VOLUME));
  Mix_PlayChannelTimed(-1, chunk.get(), 0, -1);
}

}  // namespace tictactoe
