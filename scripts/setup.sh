# Finds what a command needs, and installs what is missing: with apt on Debian 12, with npm, and with micromamba.

tool_cache=${XDG_CACHE_HOME:-$HOME/.cache}/arbiter
editors=$tool_cache/editors
# Debian keeps Stockfish and pgn-extract in /usr/games. The editors' folder comes last, since it has an npm of its own.
PATH=$checkout/build/tools:$PATH:/usr/games:$editors/bin

# The program holds code of each of these, so the third-party notices are made from this list.
library_packages=(tao-pegtl-dev nlohmann-json3-dev libboost1.81-dev libboost-url1.81-dev libcli11-dev libfmt-dev
  libutf8proc-dev libcmark-gfm-dev libcmark-gfm-extensions-dev rapidjson-dev zlib1g-dev libzstd-dev)
build_packages=(g++ cmake ninja-build ccache gettext "${library_packages[@]}")
gtest_packages=(libgtest-dev libgmock-dev)
browser_packages=(chromium fonts-dejavu-core)

has() { command -v "$1" >/dev/null; }

is_debian_12() { grep -qsx ID=debian /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release; }

has_header() {
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -std=c++20 -E -x c++ - >/dev/null 2>&1
}

# Whether a system other than Debian 12 has what this Debian package holds.
has_equivalent() {
  case $1 in
    ccache | stockfish | fonts-dejavu-core | libclang-rt-14-dev) true ;; # optional, or a part of another package there
    g++) has "${CXX:-c++}" ;;
    ninja-build) has ninja ;;
    lua-check) has luacheck ;;
    gettext) has msgfmt ;;
    dpkg-dev) has dpkg-shlibdeps ;;
    tao-pegtl-dev) has_header tao/pegtl.hpp ;;
    nlohmann-json3-dev) has_header nlohmann/json.hpp ;;
    libboost1.81-dev) has_header boost/asio.hpp ;;
    libboost-url1.81-dev) has_header boost/url.hpp ;;
    libcmark-gfm-dev) has_header cmark-gfm.h ;;
    libcmark-gfm-extensions-dev) has_header cmark-gfm-core-extensions.h ;;
    rapidjson-dev) has_header rapidjson/reader.h ;;
    libcli11-dev) has_header CLI/CLI.hpp ;;
    libfmt-dev) has_header fmt/core.h ;;
    libutf8proc-dev) has_header utf8proc.h ;;
    zlib1g-dev) has_header zlib.h ;;
    libzstd-dev) has_header zstd.h ;;
    libgtest-dev) has_header gtest/gtest.h ;;
    libgmock-dev) has_header gmock/gmock.h ;;
    *) has "$1" ;;
  esac
}

has_package() {
  if is_debian_12; then
    dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
  else
    has_equivalent "$1"
  fi
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif [ -t 0 ]; then
    sudo "$@"
  else
    # In a plugin manager's build step nobody would see the question for a password.
    sudo --non-interactive "$@"
  fi
}

need_packages() {
  local package missing=()
  for package; do has_package "$package" || missing+=("$package"); done
  [ ${#missing[@]} -gt 0 ] || return 0
  is_debian_12 || fail "missing: ${missing[*]}. These are Debian's names: install this system's packages of them"
  say "Installing ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null ||
    fail "could not install packages. As root, run: apt-get update && apt-get install ${missing[*]}"
}

# conda_install FOLDER PACKAGE. Returns false without micromamba.
conda_install() {
  has micromamba || return 1
  local action=create
  [ ! -d "$1/conda-meta" ] || action=install
  say "Installing $2 into $1"
  micromamba "$action" --yes --quiet --prefix "$1" --override-channels --channel conda-forge "$2" >&2 ||
    fail "micromamba could not install $2"
}

# Installs a program from conda-forge and puts it ahead of an older one on PATH. prefer_conda PROGRAM PACKAGE
prefer_conda() {
  [ -x "$editors/bin/$1" ] || conda_install "$editors" "$2" || return 1
  mkdir -p build/tools && ln -sf "$editors/bin/$1" build/tools/ && hash -r
}

find_neovim() {
  nvim --version 2>/dev/null | grep -E '^NVIM v(0\.(1[1-9]|[2-9][0-9])|[1-9])' >/dev/null || prefer_conda nvim nvim
}

find_code_server() { has code-server || conda_install "$editors" code-server; }

# Debian 12's own Node.js is 18, which the extension's tools do not run on.
find_node() {
  { has npm && node --version 2>/dev/null | grep -qE '^v(20\.(19|[2-9][0-9])|2[2-9]|[3-9][0-9])'; } ||
    prefer_conda node nodejs
}

need_node() { find_node || fail "missing: Node.js 20.19 or later with npm, or micromamba to install it"; }

need_node_modules() {
  need_node
  [ editors/node_modules/.package-lock.json -nt editors/package-lock.json ] ||
    (cd editors && npm ci --no-audit --no-fund)
}
