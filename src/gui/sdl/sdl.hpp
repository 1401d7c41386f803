#pragma once

#include <memory>
#include <stdexcept>
#include <string_view>

#include <SDL.h>

#include "tictactoe/core/embedded.hpp"

namespace tictactoe {

struct SdlError : std::runtime_error {
  SdlError() : std::runtime_error(SDL_GetError()) {}
};

template <auto release>
struct Releaser {
  // NOLINTNEXTLINE(cppcoreguidelines-no-malloc): SDL shows analysers its SDL_free as free.
  void operator()(auto* resource) const { release(resource); }
};

/// Something from SDL, with the function that frees it.
template <class Resource, auto release>
using Owned = std::unique_ptr<Resource, Releaser<release>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

template <class Resource>
Resource* required(Resource* resource) {
  if (resource == nullptr) throw SdlError();
  return resource;
}

/// A built-in font, sound or picture, for a loader that closes what it reads.
inline SDL_RWops* open_media(std::string_view name) {
  const std::string_view bytes = bytes_of(media_files(), name);
  return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

/// Shuts down whatever parts of SDL were started while it lived.
struct SdlLifetime {
  SdlLifetime() = default;
  SdlLifetime(const SdlLifetime&) = delete;
  SdlLifetime& operator=(const SdlLifetime&) = delete;
  ~SdlLifetime() { SDL_Quit(); }
};

}  // namespace tictactoe
