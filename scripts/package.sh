# The packages of every platform, in build/packages.

packages=$checkout/build/packages

# Builds the Linux program twice: once to record where it spends its time on generated games, and then by that profile.
build_packed() {
  build_optimised ON arbiter_training_games
  configure packed -DARBITER_PROFILE=generate
  cmake --build build-packed --parallel "$cores" --target arbiter
  find build-packed -name '*.gcda' -delete
  local notation
  # Most games are in PGN.
  for notation in pgn pgn pgn coordinate toguz-arena toguz-dash toguz-tournament aether; do
    build/arbiter_training_games "$notation" | build-packed/arbiter check --jobs 1 - >/dev/null
  done
  configure packed -DARBITER_PROFILE=use
  cmake --build build-packed --parallel "$cores"
  write_notices build-packed linux
}

# pack_archives PRESET
pack_archives() {
  cpack --config "build-$1/CPackConfig.cmake" -B "build-$1/packages" >/dev/null
  rm -r "build-$1/packages/_CPack_Packages"
  mv "build-$1/packages/"* "$packages"
}

# pack_extension TARGET PROGRAM FILE
pack_extension() {
  (cd editors/vscode && npm run --silent build && node scripts/package.mjs --target "$1" --program "$checkout/$2" --out "$packages/$3")
}

# pack_native PRESET TARGET PROGRAM STRIP
pack_native() {
  pack_archives "$1"
  mkdir -p "build-$1/stripped"
  "$4" -o "build-$1/stripped/$3" "build-$1/$3"
  cp "build-$1/THIRD-PARTY-NOTICES.txt" "build-$1/stripped"
  pack_extension "$2" "build-$1/stripped/$3" "${5:-arbiter-$2.vsix}"
}

pack_linux() { pack_native packed linux-x64 arbiter strip arbiter.vsix; }
pack_windows() { pack_native windows win32-x64 arbiter.exe x86_64-w64-mingw32-strip; }
pack_arm() { pack_native arm linux-arm64 arbiter aarch64-linux-gnu-strip; }

# pack_page FILE
pack_page() { node editors/web/scripts/build.mjs build-web/arbiter.js "$1"; }

pack_web() {
  pack_extension universal build-web/arbiter.js arbiter-universal.vsix
  pack_page "$packages/arbiter.html"
}

# run_package [PLATFORM...]
run_package() {
  [ $# -gt 0 ] || set -- linux windows arm web
  need_packages "${build_packages[@]}" "${gtest_packages[@]}" dpkg-dev file
  need_node_modules
  rm -rf "$packages" && mkdir -p "$packages"
  local platform
  for platform; do
    has "pack_$platform" || fail "there is no platform $platform"
    if [ "$platform" = linux ]; then build_packed; else build_cross "$platform" OFF; fi
    "pack_$platform"
  done
  (cd "$packages" && sha256sum arbiter* >SHA256SUMS)
  ls "$packages"/*
}
