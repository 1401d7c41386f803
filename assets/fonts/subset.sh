#!/bin/sh
# Cuts the fonts beside this script down to Latin-1 and the characters that the catalogues use.
# Run it after changing a catalogue. Needs Debian's fonttools, fonts-inter and fonts-noto-cjk.
set -eu
cd "$(dirname "$0")"
fonts=/usr/share/fonts/opentype

subset() {
  source=$1 output=$2
  shift 2
  fonttools subset "$fonts/$source" --output-file="$output" --text="$(cat ../lang/*/*.json)" \
    --layout-features=kern --no-hinting --name-IDs=0,1,2,4,6,13,14 "$@"
}

# Inter's plain l looks like I, so the cell l8 would be read as i8. Its l with a tail, at U+E050, takes over.
subset_inter() {
  subset "inter/$1" plain.otf --unicodes=20-7e,a0-ff,2013,2026,2190,2192,e050
  fonttools ttx -q -t cmap -o - plain.otf | sed 's/name="uni006C"/name="uniE050"/' >tailed.ttx
  fonttools ttx -q --no-recalc-timestamp -m plain.otf -o "$2" tailed.ttx
  rm plain.otf tailed.ttx
}

subset_inter Inter-Regular.otf latin-regular.otf
subset_inter Inter-SemiBold.otf latin-bold.otf
subset noto/NotoSansCJK-Regular.ttc chinese-regular.otf --font-number=2 --unicodes=20-7e,2026
subset noto/NotoSansCJK-Bold.ttc chinese-bold.otf --font-number=2 --unicodes=20-7e,2026
