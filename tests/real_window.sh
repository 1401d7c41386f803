#!/usr/bin/env bash
# Plays a game with real clicks and keys on the display in $DISPLAY, kills the program in the middle of
# the next, and continues that. The argument is the program.
set -euo pipefail
program=$1
home=$(mktemp -d)
log=$home/log
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$home"' EXIT

# await COMMAND...: until it succeeds.
await() {
  for _ in $(seq 400); do
    "$@" && return
    sleep 0.05
  done
  echo "never happened: $*" >&2
  cat "$log" >&2
  exit 1
}

logged() { await grep -qx "$1" "$log"; }

# The leak check is left to the other tests, since Xlib keeps what it allocates.
start() {
  : >"$log"
  env -u XDG_DATA_HOME -u WAYLAND_DISPLAY HOME="$home" SDL_AUDIODRIVER=missing ASAN_OPTIONS=detect_leaks=0 \
    "$program" --verbose --lang en "$@" 2>>"$log" &
  pid=$!
  logged 'button: quit .*'
  window=$(xdotool search --sync --name Tic-tac-toe)
  xdotool windowfocus --sync "$window"
}

# click PREFIX [COLUMN ROW PARTS]: on the box last logged after PREFIX, or on one part of it.
click() {
  logged "$1 .*"
  local left top width height parts=${4:-1}
  read -r left top width height < <(sed -n "s/^$1 //p" "$log" | tail -n 1)
  xdotool mousemove --window "$window" $((left + width * (2 * ${2:-0} + 1) / (2 * parts))) \
    $((top + height * (2 * ${3:-0} + 1) / (2 * parts))) click 1
}

start --o human
click 'button: play'
for cell in '0 0' '0 1' '1 0' '1 1' '2 0'; do
  click board: "${cell% *}" "${cell#* }" 3
done
logged 'result: x_won'
logged 'scene: result'
xdotool key Return 9
logged 'move: x c3'
await grep -qs '"c3"' "$home/.local/share/tictactoe/game.json"
kill -KILL "$pid"
wait "$pid" 2>/dev/null || true

start
xdotool key Return
logged 'position: c3'
xdotool key Escape
click 'button: quit'
wait "$pid"
