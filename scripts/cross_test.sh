# The tests of the other platforms. Each tries the program of its package, unpacked outside the checkout.

# Packs one platform, unpacks it, and prints the path of a script that runs its program. install_package PLATFORM FOLDER
install_package() {
  local packages=$2 archive
  "pack_$1" >&2
  for archive in "$2"/*.{zip,tar.gz} "$2"/*universal.vsix; do
    [ ! -e "$archive" ] || (cd "$2" && cmake -E tar xf "$archive")
  done
  case $1 in
    windows) launcher windows "$2"/arbiter-*/arbiter.exe ;;
    arm) launcher arm "$2"/arbiter-*/bin/arbiter ;;
    web)
      # The package has the loader only inside its workers.
      cp build-web/arbiter.js "$2/extension/server"
      launcher web "$2/extension/server/arbiter.js"
      ;;
  esac
}

# Each package that is unpacked in the folder names a library of the program, and an extension names one from npm.
has_notices() {
  local package
  for package in "$1"/*/; do grep -rq --include THIRD-PARTY-NOTICES.txt '^cmark-gfm ' "$package"; done
  [ ! -d "$1/extension" ] || grep -q '^vscode-languageclient ' "$1/extension/THIRD-PARTY-NOTICES.txt"
}

# These tests cap the program's memory or time, which would cap the emulator's too.
needs_limits='*/Limits.*:*CappedAddressSpace'
# These need Unix: its signals, terminals, process ids and shell scripts, its owners, links and quotas, its file names and its
# words for an error.
unix_only='Engine.*:*AnEngineThatDies*:*EnginesThatStart*:*Terminal*:*AnInterrupt*:*WhenItsEditorDies:*TheirLocalesLanguage*'
unix_only+=':*ExtendedAttributes*:*KeepsTheOwner*:*DiskFillsUp*:*AFullDisk*'
unix_only+=':*ASplitThatFails*:*NoPictureFromOutside*'
# These start Debian's Stockfish, or a shell script in its place.
unix_only+=':*Stockfish*:*AnEngineOption*:*AReviewIsTheSame*:*ByAReviewOrItsRemoval/pgn:*ByAReviewOrItsRemoval/coordinate'
# Wine cannot tell which file a descriptor from Unix stands for.
unix_only+=':*UnderAnyName:*ItsOwnOutput'
unix_only+=':*TextFromAFile*:*AFolderIsSearched*:*FollowsOnlyLinks*:*SettingsInARepository*:*CannotBeRead*:*AWrongCall*'

# process_tests PROGRAM FILTER
process_tests() { ARBITER_PROGRAM=$1 run_sharded build/arbiter_process_tests --gtest_brief=1 --gtest_filter="$2"; }

in_process_tests() { ctest --test-dir "build-$1" --parallel "$cores" --output-on-failure --no-tests=error; }

smoke_windows() {
  export ARBITER_WINDOWS_ENGINE=$checkout/build-windows/engine.exe ARBITER_WINDOWS_PROGRAM=$checkout/build-windows/arbiter.exe
  x86_64-w64-mingw32-g++-posix -std=c++20 -static -o "$ARBITER_WINDOWS_ENGINE" tests/engine/main.cpp
  # Wine finds \\arbiter-test\root here, with no network.
  mkdir -p "$WINEPREFIX/dosdevices/unc/arbiter-test"
  ln -sfn / "$WINEPREFIX/dosdevices/unc/arbiter-test/root"
  step "Every command on Windows" same_output "$1" windows
  step "What is particular to Windows" process_tests "$1" 'Windows.*'
}

test_windows() {
  smoke_windows "$1"
  step "C++ tests under Wine" in_process_tests windows
  step "The real program under Wine" process_tests "$1" "-$unix_only:$needs_limits"
}

smoke_arm() { step "Every command on Arm" same_output "$1" arm; }

test_arm() {
  smoke_arm "$1"
  step "C++ tests under qemu" in_process_tests arm
  step "The real program under qemu" process_tests "$1" "-$needs_limits"
}

smoke_web() {
  step "Every command in WebAssembly" same_output "$1" web
  need_packages "${browser_packages[@]}"
  step "arbiter.html in Chromium" env ARBITER_PAGE="$installed/arbiter.html" node --test --test-reporter=spec editors/web/test/*.test.mjs
}

test_web() {
  smoke_web "$1"
  need_packages git
  find_code_server || fail "missing: code-server, or micromamba to install it"
  step "VS Code tests in WebAssembly" vscode_script test:web
}

# try_platform smoke|test PLATFORM
try_platform() {
  has "smoke_$2" || fail "there is no platform $2"
  local with_tests=OFF program
  [ "$1" = smoke ] || [ "$2" = web ] || with_tests=ON
  build_cross "$2" "$with_tests"
  need_node_modules
  build_optimised ON arbiter arbiter_process_tests
  installed=$(mktemp -d)
  # Some tests run the program as another user.
  chmod 755 "$installed"
  trap 'rm -rf "$installed"' EXIT
  program=$(install_package "$2" "$installed")
  step "Third-party notices" has_notices "$installed"
  [ "$2" != windows ] || start_wine
  "$1_$2" "$program"
  finish_steps
}

run_smoke() { try_platform smoke "${1:-}"; }
