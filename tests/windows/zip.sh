#!/usr/bin/env bash
# Unpacks the zip in a folder with a Chinese name, and uses its programs under Wine. The argument is the zip.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "failed at line $LINENO" >&2' ERR
mkdir "$work/井字棋"
cd "$work/井字棋"
cmake -E tar xf "$1"

for name in 'Sam Lantinga' FreeType SQLite winpthreads 'Open Font License' CLI11; do grep -qi "$name" licences.txt; done
[[ $(x86_64-w64-mingw32-objdump -p tictactoe.exe) == *'(Windows GUI)'* ]]
[[ $(x86_64-w64-mingw32-objdump -d pbrain-tictactoe.exe | grep -c %ymm) -gt 0 ]] # AVX2
[[ $(wine tictactoe.exe --version) =~ ^tictactoe\ [0-9.]+$ ]]

# Chinese file names, and pipes whose bytes pass unchanged.
record='b2 b1 a1 c3 a3 a2 c1'
echo "$record" >'棋 局.txt'
review=$(wine tictactoe-cli.exe review --json '棋 局.txt')
[[ $review == *x_won* && $review != *$'\r'* ]]
[[ $(printf '%s\r\n' "$record" | wine tictactoe-cli.exe review --json -) == "$review" ]]
[[ $(wine tictactoe-cli.exe review '没有.txt' 2>&1 || true) == *没有.txt* ]]

# Wine takes the system's language from LC_ALL, and the program must not see that. A locale that is not
# installed cannot name this folder.
cp tictactoe-cli.exe "$work"
[[ $(cd "$work" && LC_ALL=zh_CN.UTF-8 wine cmd /c 'set LC_ALL=& set LANG=& set LANGUAGE=& tictactoe-cli.exe --help') == *用法* ]]

[[ $(printf 'START 15\r\nBEGIN\r\nEND\r\n' | wine pbrain-tictactoe.exe) =~ ^OK$'\n'.*[0-9]+,[0-9]+$ ]]
