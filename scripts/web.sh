#!/usr/bin/env bash
# ./run.sh web [build|test]: sets up and builds the site in build/web/site. Then it serves it, stops, or tests it.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=scripts/system.sh
source "$root/scripts/system.sh"
[[ $* =~ ^(|build|test)$ ]] || fail 'Usage: ./run.sh web [build|test]'

packages=(cmake ninja-build dpkg-dev python3 flac libfmt-dev libcli11-dev nlohmann-json3-dev)
[[ $* != test ]] || packages+=(chromium)
emscripten=$cache/emscripten-4.0.9
binaryen=$cache/binaryen-121 # conda-forge's Emscripten brings a Binaryen that is too old for it

has_suitable_emcc() { [[ $(emcc -dumpversion 2>/dev/null) =~ ^([0-9]+) ]] && ((BASH_REMATCH[1] >= 4)); }

# conda_package PREFIX, where the folder is named PACKAGE-VERSION
conda_package() {
  [[ ! -f $1/installed ]] || return 0
  local name=${1##*/}
  echo "Installing $name from conda-forge in $1"
  rm -rf "$1"
  micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${name/-/=}"
  touch "$1/installed"
}

if has_suitable_emcc; then
  install_missing "${packages[@]}"
elif [[ -f $emscripten/installed ]] || command -v micromamba >/dev/null; then
  install_missing "${packages[@]}"
  conda_package "$binaryen"
  conda_package "$emscripten"
  export PATH=$emscripten/bin:$PATH EM_BINARYEN_ROOT=$binaryen
else
  fail 'The browser version needs Emscripten 4 or later, and there is no such emcc on PATH.' \
    'Install it with emsdk; or install micromamba, and this command will get it from conda-forge.'
fi
fetch_sources libsdl2 libsdl2-ttf freetype

emcmake cmake -S "$root" --preset web -DLIBRARY_SOURCES="$cache/sources" --log-level=WARNING >/dev/null ||
  name_packages "${packages[@]}"
cmake --build "$root/build/web"

case $* in
  '') exec python3 -u -m http.server --bind 127.0.0.1 --directory "$root/build/web/site" "${PORT:-8000}" ;;
  test) cd "$root/tests/web" && npm ci && npm run lint && npm test ;; # Emscripten brings Node.js
esac
