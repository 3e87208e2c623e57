# The build trees of CMakePresets.json.

cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
# With these, two checkouts share their compiled files.
export CCACHE_BASEDIR=$checkout CCACHE_NOHASHDIR=1

# configure PRESET OPTION...
configure() {
  cmake --log-level=WARNING ${ARBITER_STRICT:+-DARBITER_WERROR=ON} --preset "$@" >/dev/null
}

# build_optimised WITH_TESTS TARGET... The tests and the program share one tree, so nothing is compiled twice.
build_optimised() {
  local static=()
  # Other systems seldom have the static libraries.
  if is_debian_12; then static=(-DARBITER_STATIC=ON); fi
  configure release -DARBITER_TESTS="$1" -DARBITER_BENCH="$1" ${static[@]+"${static[@]}"}
  cmake --build build --parallel "$cores" --target "${@:2}"
  if is_debian_12; then write_notices build linux; fi
}

# build_preset PRESET TARGET...
build_preset() {
  configure "$1"
  cmake --build "build-$1" --parallel "$cores" --target "${@:2}"
}

vscode_script() { (cd editors/vscode && ARBITER_SERVER=$checkout/build/arbiter npm run --silent "$1"); }

run_build() {
  need_packages "${build_packages[@]}"
  build_optimised OFF all
}

