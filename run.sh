#!/usr/bin/env bash
# ./run.sh [options]   sets up, builds and starts the game
# ./run.sh test        sets up, builds and runs the tests
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")

packages=(g++ cmake ninja-build pkg-config libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev
  libfmt-dev libcli11-dev nlohmann-json3-dev libsqlite3-dev)
testing=OFF
if [[ ${1:-} == test ]]; then
  packages+=(catch2 xvfb xauth xdotool)
  testing=ON
fi

install_missing() {
  local missing=() as_root=() package
  for package in "${packages[@]}"; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing what is missing: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq || true # one unreachable source need not stop the install
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" ||
    name_packages "${missing[@]}"
}

name_packages() {
  echo "This needs CMake 3.25, GCC 12 or Clang 14, and these Debian packages or your system's equivalents: $*"
  exit 1
}

build() {
  if [[ -f /etc/debian_version ]]; then install_missing; fi
  cmake -S "$root" --preset release -DBUILD_TESTING=$testing --log-level=WARNING >/dev/null ||
    name_packages "${packages[@]}"
  cmake --build "$root/build/release" "$@"
}

if [[ $testing == ON ]]; then
  build
  cd "$root"
  exec ctest --preset release --parallel "$(nproc)" "${@:2}"
fi
build --target tictactoe tictactoe-cli pbrain-tictactoe </dev/null >&2
exec "$root/build/release/tictactoe" "$@"
