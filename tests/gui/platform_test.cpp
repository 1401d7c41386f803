#include <cstring>

#include "gui/sdl/sdl.hpp"
#include "platform/desktop/window/speaker.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

namespace tictactoe {
namespace {

std::vector<std::int16_t> samples_in(std::string_view bytes) {
  std::vector<std::int16_t> samples(bytes.size() / 2);
  if (!samples.empty()) std::memcpy(samples.data(), bytes.data(), samples.size() * 2);
  return samples;
}

std::vector<std::int16_t> samples_of(Sound sound) {
  constexpr std::size_t header = 44;
  return samples_in(bytes_of(media_files(), name(sound)).substr(header));
}

/// From the first sample that can be heard to the last. It is the same at any rate and in stereo, and more
/// for a sound that is cut off before it has faded.
double mean_power(const std::vector<std::int16_t>& samples) {
  double energy = 0;
  double length = 0;
  double heard = 1;
  for (const double sample : samples) {
    const bool audible = std::abs(sample) > 50;
    if (audible || length > 0) ++length;
    if (audible) heard = length;
    energy += sample * sample;
  }
  return energy / heard;
}

/// Tends the speaker as the loop does, until the condition holds.
bool comes_true(Speaker& speaker, auto condition) {
  for (int tries = 0; tries < 6000; ++tries) {
    speaker.tend(true);
    if (condition()) return true;
    std::this_thread::sleep_for(Duration(10));
  }
  return false;
}

TEST_CASE("every sound is audible, and starts and ends without a click") {
  for (Sound sound : every<Sound>()) {
    const auto samples = samples_of(sound);
    CAPTURE(name(sound));
    CHECK(std::ranges::max(samples) > 1500);
    CHECK(std::abs(samples.front()) < 100);
    CHECK(std::abs(samples.back()) < 100);
  }
}

TEST_CASE("a sound after the device was closed is heard whole") {
  const TemporaryFolder folder;
  const Variable driver("SDL_AUDIODRIVER", "disk");
  const Variable file("SDL_DISKAUDIOFILE", (folder.path() / "mix").string().c_str());
  Speaker speaker([] {});
  for (Sound sound : {Sound::x, Sound::win}) {
    const double whole = mean_power(samples_of(sound));
    const auto heard = [&] {
      return std::abs(mean_power(samples_in(folder.read("mix"))) / whole - 1) < 0.01;
    };
    speaker.play(sound, 1);
    REQUIRE(comes_true(speaker, heard));
    speaker.rest();
    REQUIRE(comes_true(speaker, [] { return SDL_WasInit(SDL_INIT_AUDIO) == 0; }));
    // Only a device that is opened afresh makes the file again.
    std::filesystem::remove(folder.path() / "mix");
  }
}

TEST_CASE("with no audio driver or no device, audio stops, is not tried again at once, and events go on") {
  const Variable driver("SDL_AUDIODRIVER", GENERATE("missing", "disk"));
  const Variable file("SDL_DISKAUDIOFILE", "/no/such/folder/mix");
  const SdlLifetime sdl;
  SDL_InitSubSystem(SDL_INIT_EVENTS);
  Speaker speaker([] {});
  speaker.play(Sound::x, 1);
  REQUIRE(comes_true(speaker, [&] { return !speaker.started(); }));
  speaker.play(Sound::o, 1);
  speaker.tend(true);
  CHECK(SDL_WasInit(SDL_INIT_EVENTS | SDL_INIT_AUDIO) == SDL_INIT_EVENTS);
}

}  // namespace
}  // namespace tictactoe
