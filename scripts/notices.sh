# THIRD-PARTY-NOTICES.txt, which lies beside each program and goes into each of its packages.

# notice NAME FILE
notice() {
  printf '\n%s\n%s\n\n' "$1" "${1//?/=}"
  cat "$2"
}

package_notice() {
  local file=/usr/share/doc/$1/copyright name
  name=$(dpkg-query --show --showformat '${source:Package} ${source:Upstream-Version}' "$1")
  case $1 in
    # Debian's file has 2 MB on every part of Boost. The parts that are used here have one licence.
    libboost*) notice "$name" <(sed -n '/^License: BSL-1.0$/{n;/^ /{:more;p;n;/^ /b more;q}}' "$file") ;;
    *) notice "$name" "$file" ;;
  esac
}

# What each toolchain links in, besides GCC's own libraries, whose licence asks for no notice.
toolchain_notices() {
  [ "$1" = linux ] || notice musl "$ARBITER_SOURCES/musl/COPYRIGHT"
  [ "$1" != windows ] || package_notice mingw-w64-common
  [ "$1" = web ] || return 0
  notice Emscripten "$ARBITER_EMSCRIPTEN/LICENSE"
  notice "LLVM's libc++, libc++abi, libunwind and compiler-rt" "$ARBITER_EMSCRIPTEN/system/lib/libcxx/LICENSE.TXT"
}

# write_notices FOLDER PLATFORM
write_notices() {
  local package
  {
    echo "Arbiter's program holds code of the projects below. Each notice covers its whole project, of which only the"
    echo "library is used. Where a project offers a choice of licences, the permissive one is taken."
    for package in $(dpkg-query --show --showformat '${source:Package} ${Package}\n' "${library_packages[@]}" | sort -uk1,1 | cut -d' ' -f2); do
      package_notice "$package"
    done
    toolchain_notices "$2"
  } >"$1/THIRD-PARTY-NOTICES.txt"
}
