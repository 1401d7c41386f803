# shellcheck shell=bash
# What run.sh and the ports' scripts ask of the system. They source it.

# Toolchains and sources are kept outside the checkout, so that a second one reuses them.
# shellcheck disable=SC2034
cache=${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe

declare -A least_version=([cmake]=3.25 [g++]=4:12 [libsdl2-dev]=2.0.22 [libfmt-dev]=9 [libcli11-dev]=2)

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

name_packages() {
  fail "This needs CMake 3.25, GCC 12 or Clang 14, and these Debian packages or your system's equivalents: $*"
}

refuse_old_system() {
  local package least offered
  for package; do
    least=${least_version[$package]:-}
    [[ $least ]] || continue
    offered=$(LC_ALL=C apt-cache policy "$package" | awk '$1 == "Candidate:" && $2 != "(none)" { print $2; exit }')
    if [[ $offered ]] && dpkg --compare-versions "$offered" lt "$least"; then
      fail "This system is too old: it offers $package ${offered#*:}, and the game needs ${least#*:}." \
        "Debian 12 is new enough. Nothing was installed."
    fi
  done
}

# install_missing PACKAGE... does nothing where there are no Debian packages.
install_missing() {
  [[ -f /etc/debian_version ]] || return 0
  local missing=() as_root=() package
  for package; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "These packages are missing, and will be installed: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq || true # one unreachable source need not stop the install
  refuse_old_system "$@"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" ||
    name_packages "${missing[@]}"
}

# fetch_sources PACKAGE... unpacks Debian's source packages as $cache/sources/PACKAGE, for cmake/Libraries.cmake.
# It asks the system's own mirrors through lists of its own, so it changes nothing of the system.
fetch_sources() (
  local package wanted=()
  for package; do [[ -d $cache/sources/$package ]] || wanted+=("$package"); done
  ((${#wanted[@]})) || return 0
  [[ -f /etc/debian_version ]] ||
    fail "Unpack the source of each of these in the folder of that name under $cache/sources: ${wanted[*]}"
  echo "Fetching the source of ${wanted[*]}"
  mkdir -p "$cache/sources"
  work=$(mktemp -d -p "$cache/sources")
  trap 'rm -rf "$work"' EXIT
  cd "$work" || exit
  mkdir -p parts lists/partial archives/partial
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [[ ! -r $list ]] || sed -E 's/^deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"parts/${list##*/}"
  done
  apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/parts"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update || true # a mirror without sources need not stop the others
  "${apt[@]}" source --download-only "${wanted[@]}" >/dev/null || fail "The system's mirrors gave no source packages."
  for package in "${wanted[@]}"; do
    dpkg-source --no-check -x "$package"_*.dsc "$package" >/dev/null # apt has checked them
    mv "$package" "$cache/sources/"
  done
)
