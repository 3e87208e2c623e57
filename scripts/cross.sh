# The programs for other platforms: windows, web and arm. Each is built in build-PLATFORM.

export ARBITER_SOURCES=$tool_cache/sources ARBITER_EMSCRIPTEN=$tool_cache/emscripten/lib/emscripten-4.0.9
# Wine keeps its files apart from the user's, and asks for neither .NET nor a browser.
export WINEPREFIX=$tool_cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='

source_packages=(zlib libzstd cmark-gfm utf8proc musl)

# Debian's own sources of the libraries, asked of the mirrors that this system uses, without changing its settings.
fetch_debian_sources() {
  local options=(-qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$PWD/lists"
    -o Dir::Cache="$PWD/lists" -o APT::Sandbox::User="$(id -un)") name
  as_root apt-get update -qq || true
  # shellcheck disable=SC2016 # apt fills these in
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Component: main' | sort -u >sources.list
  mkdir -p lists/partial
  apt-get "${options[@]}" update
  for name in "${source_packages[@]}"; do
    if ! apt-get "${options[@]}" source --download-only "$name"; then
      say "The mirror lacks the newest source of $name, so that of the last point release is taken"
      apt-get "${options[@]}" source --download-only "$name/bookworm"
    fi
    dpkg-source --extract "$name"_*.dsc "$name" >/dev/null 2>&1
  done
}

need_sources() {
  if (cd "$ARBITER_SOURCES" && ls -d "${source_packages[@]}") >/dev/null 2>&1; then return; fi
  is_debian_12 || fail "the programs for other platforms are built on Debian 12"
  need_packages dpkg-dev
  say "Fetching the sources of ${source_packages[*]} into $ARBITER_SOURCES"
  rm -rf "$ARBITER_SOURCES" "$ARBITER_SOURCES.part" && mkdir -p "$ARBITER_SOURCES.part"
  (cd "$ARBITER_SOURCES.part" && fetch_debian_sources)
  mv "$ARBITER_SOURCES.part" "$ARBITER_SOURCES"
}

need_tools_windows() { need_packages g++-mingw-w64-x86-64-posix wine wine64; }

need_tools_arm() { need_packages g++-aarch64-linux-gnu qemu-user; }

can_build_web() { is_debian_12 && { [ -d "$ARBITER_EMSCRIPTEN" ] || has micromamba; }; }

need_tools_web() {
  [ -d "$ARBITER_EMSCRIPTEN" ] || conda_install "$tool_cache/emscripten" emscripten=4.0.9 || fail "missing: micromamba, to install Emscripten"
  # The binaryen that comes with it is too old for it.
  [ -x "$tool_cache/binaryen/bin/wasm-opt" ] || conda_install "$tool_cache/binaryen" binaryen=121
  export EM_CONFIG=$tool_cache/emscripten.config EMSDK_PYTHON=$tool_cache/emscripten/bin/python3
  printf "%s = r'''$tool_cache/%s'''\n" LLVM_ROOT emscripten/bin NODE_JS emscripten/bin/node BINARYEN_ROOT binaryen \
    CACHE emscripten-cache >"$EM_CONFIG"
}

# build_cross PLATFORM WITH_TESTS
build_cross() {
  need_packages "${build_packages[@]}" "${gtest_packages[@]}"
  need_sources
  "need_tools_$1"
  configure "$1" -DARBITER_TESTS="$2"
  cmake --build "build-$1" --parallel "$cores"
  write_notices "build-$1" "$1"
}

# Writes a script that runs another platform's program here, and prints its path. launcher PLATFORM PROGRAM
launcher() {
  local runner script=$checkout/build-$1/launch
  case $1 in
    windows) runner=(env LC_ALL=C.UTF-8 wine) ;;
    arm) runner=(qemu-aarch64 -L /usr/aarch64-linux-gnu) ;;
    web) runner=(node "$checkout/editors/vscode/scripts/runWasm.mjs") ;;
  esac
  printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "${runner[@]}" "$2")" >"$script"
  chmod +x "$script"
  echo "$script"
}

# Wine's server would otherwise start and stop with every program, and keep that program's pipes open meanwhile.
start_wine() {
  mkdir -p "$WINEPREFIX"
  wineserver --persistent=60 >/dev/null 2>&1 </dev/null || true
  wineboot >/dev/null 2>&1 </dev/null
}
