#!/usr/bin/env bash
# ./run.sh [options]     sets up, builds and starts the game
# ./run.sh test          sets up, builds and runs the tests
# ./run.sh web           sets up, builds and serves the browser version; also `web build` and `web test`
# ./run.sh windows       sets up and builds the zip for Windows; also `windows test`
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")
case ${1:-} in
  web | windows) exec "$root/scripts/$1.sh" "${@:2}" ;;
esac
# shellcheck source=scripts/system.sh
source "$root/scripts/system.sh"

packages=(g++ cmake ninja-build pkg-config libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev
  libfmt-dev libcli11-dev nlohmann-json3-dev libsqlite3-dev libsystemd-dev libx11-dev)
testing=OFF
if [[ ${1:-} == test ]]; then
  packages+=(catch2 xvfb xauth xdotool)
  testing=ON
fi

build() {
  install_missing "${packages[@]}"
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
