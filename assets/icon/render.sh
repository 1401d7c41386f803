#!/bin/sh
# Renders the icon for the desktop, the window, Windows and the page. Needs Debian's librsvg2-bin and imagemagick.
set -eu
cd "$(dirname "$0")"
rsvg-convert -w 128 tictactoe.svg -o tictactoe.png
rsvg-convert -w 64 tictactoe.svg | convert png:- -define bmp:format=bmp4 icon.bmp
rsvg-convert -w 256 tictactoe.svg | convert png:- -define icon:auto-resize=128,48,32,24,16 tictactoe.ico
for size in 192 512; do
  rsvg-convert -w $size tictactoe.svg | convert png:- -strip -colors 64 ../web/icon-$size.png
done
