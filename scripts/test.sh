# The test suites, plain and under sanitizers.

test_vscode() {
  need_packages "${browser_packages[@]}" git
  need_node_modules
  vscode_script test
}

# run_test [PLATFORM]
run_test() {
  if [ $# -gt 0 ]; then
    try_platform test "$1"
    return
  fi
  need_packages "${build_packages[@]}" "${gtest_packages[@]}" stockfish
  build_optimised ON all
  step "C++ tests" ctest --test-dir build --parallel "$cores" --output-on-failure --no-tests=error

  if find_neovim; then
    step "Neovim tests" env ARBITER_SERVER="$checkout/build/arbiter" editors/neovim/test/run
  else
    skip_step "Neovim tests" "missing: Neovim 0.11 or later, or micromamba to install it"
  fi

  if ! find_code_server || ! find_node; then
    skip_step "VS Code tests" "missing: code-server and Node.js 20.19 or later, or micromamba to install them"
  elif ! is_debian_12 && ! has chromium; then
    skip_step "VS Code tests" "missing: chromium"
  else
    step "VS Code tests" test_vscode
  fi
  finish_steps
}

# Runs a GoogleTest program on every core. There are more shards than cores, since a few tests take most of the time.
run_sharded() {
  local shards=$((4 * cores))
  seq 0 $((shards - 1)) | xargs -P "$cores" -I {} env GTEST_TOTAL_SHARDS="$shards" GTEST_SHARD_INDEX={} "$@"
}

# run_unit [FILTER]
run_unit() {
  need_packages "${build_packages[@]}" "${gtest_packages[@]}"
  build_optimised ON in_process_tests
  local program
  for program in arbiter_tests arbiter_protocol_tests; do "build/$program" --gtest_brief=1 --gtest_filter="${1:-*}"; done
}

run_asan() {
  need_packages "${build_packages[@]}" "${gtest_packages[@]}"
  build_preset asan in_process_tests
  local program
  for program in arbiter_tests arbiter_protocol_tests; do
    ARBITER_ROUNDS=100 UBSAN_OPTIONS=print_stacktrace=1 run_sharded "build-asan/$program" --gtest_brief=1 "$@"
  done
}

run_tsan() {
  need_packages "${build_packages[@]}" "${gtest_packages[@]}" stockfish
  build_preset tsan arbiter arbiter_process_tests
  # The tests capture the program's output and need not look at its exit status, so reports go to files.
  local reports=$checkout/build-tsan/reports status=0
  rm -rf "$reports" && mkdir "$reports"
  # The floods of bad input would add minutes here, and use the threads as the large-file tests do.
  TSAN_OPTIONS="log_path='$reports/race'" build-tsan/arbiter_process_tests --gtest_filter='-Input/Limits.*' "$@" || status=$?
  if compgen -G "$reports/*" >/dev/null; then
    cat "$reports"/*
    status=1
  fi
  return "$status"
}
