#!/usr/bin/env bash
# ./run.sh windows [test]: sets up and builds build/windows/tictactoe-windows.zip. Then it stops, or tests under Wine.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=scripts/system.sh
source "$root/scripts/system.sh"
[[ $* =~ ^(|test)$ ]] || fail 'Usage: ./run.sh windows [test]'

packages=(g++-mingw-w64-x86-64-posix cmake ninja-build dpkg-dev libfmt-dev libcli11-dev nlohmann-json3-dev
  gcc libc6-dev make tcl) # These four prepare SQLite's source.
sources=(libsdl2 libsdl2-ttf libsdl2-mixer freetype sqlite3)
testing=OFF
if [[ $* == test ]]; then
  packages+=(wine wine64 xvfb xauth xdotool)
  sources+=(catch2)
  testing=ON
fi
install_missing "${packages[@]}"
fetch_sources "${sources[@]}"

build=$root/build/windows
cmake -S "$root" --preset windows -DLIBRARY_SOURCES="$cache/sources" -DBUILD_TESTING=$testing --log-level=WARNING >/dev/null ||
  name_packages "${packages[@]}"
cmake --build "$build"
echo "Built $build/tictactoe-windows.zip"
[[ $testing == ON ]] || exit 0

# A Wine of the tests' own, which asks for no downloads.
export WINEPREFIX=$build/wine WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' WINEDEBUG=-all LC_ALL=C.UTF-8
# Its services start here and stay, or they would keep the first test's output open.
mkdir -p "$WINEPREFIX"
wineserver --persistent || true # one may be running already
trap 'wineserver --kill' EXIT
env -u DISPLAY wineboot --init >"$build/wineboot.log" 2>&1
ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)"
