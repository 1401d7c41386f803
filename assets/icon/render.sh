#!/bin/sh
# Renders the icon for the desktop and for the window. Needs Debian's librsvg2-bin and imagemagick.
set -eu
cd "$(dirname "$0")"
rsvg-convert -w 128 tictactoe.svg -o tictactoe.png
rsvg-convert -w 64 tictactoe.svg | convert png:- -define bmp:format=bmp4 icon.bmp
