#include <cstring>

#include "platform/desktop/window/mixer.hpp"
#include "platform/desktop/window/speaker.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/text.hpp"
#include "tictactoe/gui/window_game.hpp"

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

double energy(const std::vector<std::int16_t>& samples) {
  double sum = 0;
  for (double sample : samples) sum += sample * sample;
  return sum;
}

template <class Condition>
bool comes_true(Condition condition) {
  for (int tries = 0; tries < 6000 && !condition(); ++tries) std::this_thread::sleep_for(Duration(10));
  return condition();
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
  const Variable file("SDL_DISKAUDIOFILE", (folder.path() / "mix").c_str());
  Speaker speaker;
  for (Sound sound : {Sound::x, Sound::win}) {
    // The mix has two channels where a sound has one.
    const double whole = 2 * energy(samples_of(sound));
    const auto heard = [&] { return std::abs(energy(samples_in(folder.read("mix"))) / whole - 1) < 0.001; };
    speaker.play(sound, 1);
    REQUIRE(comes_true(heard));
    // Only a device that is opened afresh makes the file again.
    std::filesystem::remove(folder.path() / "mix");
    speaker.rest();
    REQUIRE(comes_true([] {
      return !std::ranges::any_of(std::filesystem::directory_iterator("/proc/self/fd"), [](const auto& open) {
        std::error_code closed;
        return has(std::filesystem::read_symlink(open, closed).string(), "/mix");
      });
    }));
  }
}

TEST_CASE("with no audio driver or no device, sounds are silent and events go on") {
  const Variable driver("SDL_AUDIODRIVER", GENERATE("missing", "disk"));
  const Variable file("SDL_DISKAUDIOFILE", "/no/such/folder/mix");
  SDL_InitSubSystem(SDL_INIT_EVENTS);
  for (int times = 0; times < 5; ++times) Mixer().play("x", 1);
  CHECK(SDL_WasInit(SDL_INIT_EVENTS | SDL_INIT_AUDIO) == SDL_INIT_EVENTS);
}

std::pair<ExitStatus, std::string> run_without_display(const std::vector<std::string>& arguments) {
  const TemporaryFolder folder;
  const Variable data("XDG_DATA_HOME", folder.path().c_str());
  const Variable sockets("XDG_RUNTIME_DIR", folder.path().c_str());
  const Variable x11("DISPLAY", nullptr);
  const Variable wayland("WAYLAND_DISPLAY", nullptr);
  const Variable driver("SDL_VIDEODRIVER", nullptr);
  const Variable locale("LC_ALL", "C");
  SDL_Quit();
  std::stringstream unused;
  std::ostringstream errors;
  const ExitStatus status = run_window_game(arguments, unused, unused, errors);
  return {status, errors.str()};
}

TEST_CASE("what stops the window opening is named") {
  const auto [argument, expected, cause] = GENERATE(table<std::string, ExitStatus, std::string>({
      {"--play", exit_failed, "no display"},
      {"--colour", exit_usage, "--colour"},
      {"/no/such/record", exit_failed, "no such file"},
  }));
  const auto [status, errors] = run_without_display({argument});
  CAPTURE(errors);
  CHECK(status == expected);
  CHECK(has(errors, cause));
}

}  // namespace
}  // namespace tictactoe
