#!/bin/sh
# Synthesises the sounds beside this script. Needs sox.
set -eu
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# sound NAME PEAK_DB NOTE... where a note is START:SECONDS:HERTZ. A note is a soft bell: a sine and a
# faint octave that swell for 4 ms and die away to silence, so that neither end clicks.
sound() {
  name=$1 peak=$2
  shift 2
  for note in "$@"; do
    IFS=: read -r start seconds hertz <<NOTE
$note
NOTE
    sox -R -r 22050 -c 2 -n -c 1 -b 32 "$scratch/$name-$start.wav" \
      synth "$seconds" sine "$hertz" sine $((hertz * 2)) remix 1v0.4,2v0.08 \
      fade h 0.004 fade t 0 "$seconds" "$seconds" fade t 0 "$seconds" "$seconds" pad "$start" 0.005
  done
  sox -R -r 22050 -c 1 -n "$scratch/$name-silence.wav" trim 0 0.001
  sox -R -D -m "$scratch/$name"-*.wav -b 16 "$name.wav" norm "$peak"
}

sound x -10 0:0.07:784 0.075:0.11:988
sound o -10 0:0.2:523
sound stone -8 0:0.035:1568 0.002:0.07:392
sound right -10 0:0.12:659 0.09:0.25:988
sound refusal -9 0:0.09:220 0.1:0.13:196
sound tick -18 0:0.04:1319
sound win -8 0:0.22:523 0.1:0.22:659 0.2:0.22:784 0.3:0.45:1047
sound loss -10 0:0.25:440 0.16:0.25:392 0.32:0.42:330
sound draw -10 0:0.22:587 0.2:0.36:587
