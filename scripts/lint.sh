# The linters. Each takes all of the code, tests included, and fails on a warning.

# Git still lists a file that is deleted but not staged.
sources() { git ls-files --cached --others --exclude-standard -- "$@" | grep -vxFf <(git ls-files --deleted); }

lint_clang_format() {
  need_packages git clang-format
  sources '*.cpp' '*.hpp' | xargs clang-format --dry-run --Werror
}

lint_clang_tidy() {
  need_packages git clang-tidy "${build_packages[@]}" "${gtest_packages[@]}"
  configure lint
  need_tools_windows
  # One line, and so one process, for each folder. A file for another platform goes alone.
  sources '*.cpp' | awk '
    { folder = $0; if (folder !~ /_(windows|web)\.cpp$/) sub("/[^/]*$", "", folder); files[folder] = files[folder] " " $0 }
    END { for (folder in files) print files[folder] }' | sort | xargs -P "$cores" -L 1 scripts/tidy
}

lint_eslint() {
  need_node_modules
  npm run --silent --prefix editors lint
  # The script of an exported page lies outside the extension.
  editors/node_modules/.bin/eslint --max-warnings 0 --config editors/eslint.config.mjs core/publish/page
}

lint_tsc() {
  need_node_modules
  npm run --silent --prefix editors typecheck
}

lint_luacheck() {
  need_packages git lua-check
  sources '*.lua' | xargs luacheck --quiet --config editors/neovim/.luacheckrc
}

lint_shellcheck() {
  need_packages git shellcheck
  # The files that dev sources are checked as parts of it.
  git grep --untracked -lE '^#!/(usr/bin/env |bin/)(ba)?sh' -- ':!*.md' | xargs shellcheck --external-sources --check-sourced
}

# Rewrites the lists of settings in the docs from the extension's manifest. settings_docs [--check]
settings_docs() {
  need_node
  node editors/vscode/scripts/settingsDocs.mjs "$@"
}

lint_settings() { settings_docs --check; }

run_lint() {
  [ $# -gt 0 ] || set -- settings translations clang-format shellcheck luacheck tsc eslint clang-tidy
  local linter
  for linter; do
    has "lint_${linter//-/_}" || fail "there is no linter $linter"
    step "$linter" "lint_${linter//-/_}"
  done
  finish_steps
}
