#!/usr/bin/env bash
# Plays a game with real clicks and keys on the display in $DISPLAY, kills the program in the middle of
# the next, continues that, and saves it as a file. The arguments are the program, after `wine` if it needs that.
set -euo pipefail
program=("$@")
home=$(mktemp -d)
log=$home/log
data=$home/.local/share/tictactoe
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$home"' EXIT
if [[ $1 == wine ]]; then
  export WINEPREFIX=$home/wine
  data=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/tictactoe
  trap 'wineserver --kill || true; wineserver --wait; rm -rf "$home"' EXIT
  HOME=$home wineboot --init
fi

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
  cd "$home"
  : >"$log"
  env -u XDG_DATA_HOME -u WAYLAND_DISPLAY HOME="$home" DBUS_SESSION_BUS_ADDRESS="unix:path=$home/no-bus" \
    SDL_AUDIODRIVER=missing ASAN_OPTIONS=detect_leaks=0 "${program[@]}" --verbose --lang en "$@" 2>>"$log" &
  pid=$!
  logged 'button: quit .*'
  window=$(xdotool search --sync --onlyvisible --name Tic-tac-toe)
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
await grep -qs '"c3"' "$data/game.json"
kill -KILL "$pid"
wait "$pid" 2>/dev/null || true

start
xdotool key Return
logged 'position: c3'
xdotool key ctrl+s
if [[ $1 == wine ]]; then
  xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --name 'Save as a file')" key Return
fi
logged 'notice: The game is saved as .*'
grep -qw c3 "$(find "$home" -name 'tictactoe-*.txt')"
xdotool windowfocus --sync "$window" key Escape
click 'button: quit'
wait "$pid"
