#!/usr/bin/env bash
# layers.sh CMAKE PROJECT: builds a small project with the real one's layers, and checks which includes it refuses.
set -euo pipefail
cmake=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{src,include/tictactoe}/{core,ai,app,text,gui,platform}
for folder in "$work"/{src,include/tictactoe}/*; do touch "$folder"/{any.cpp,any.hpp,mine.hpp}; done
cat >"$work/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.25)
project(layers CXX)
include("$2/cmake/Layers.cmake")
foreach(layer core ai app text gui)
  add_layer(\${layer})
endforeach()
END
"$cmake" -S "$work" -B "$work/build" -G Ninja >/dev/null

# expect builds|refused FILE INCLUDE
expect() {
  local outcome=builds output
  echo "#include $3" >"$work/$2"
  rm -f "$work"/build/*.checked # file times may be too coarse to show the change
  output=$("$cmake" --build "$work/build" 2>&1) || outcome=broken
  [[ $outcome == broken && $output == *"$2: #include $3 points up"* ]] && outcome=refused
  [[ $outcome == "$1" ]] || { echo "$2 with $3: $outcome, where it should be $1"$'\n'"$output" && exit 1; }
  : >"$work/$2"
}

expect builds src/app/any.cpp '"tictactoe/core/any.hpp"'
expect builds src/gui/any.cpp '"gui/any.hpp"'
expect refused src/core/any.cpp '"tictactoe/ai/any.hpp"'
expect refused src/ai/any.cpp '"app/any.hpp"'
expect refused src/app/mine.hpp '"../gui/any.hpp"'
expect refused include/tictactoe/app/mine.hpp '<tictactoe/text/any.hpp>'
expect refused src/text/any.cpp '"gui/any.hpp"'
expect refused src/gui/any.cpp '"platform/any.hpp"'
