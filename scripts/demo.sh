# Opens a copy of the examples in an editor whose profile lasts until the next demo, or else the page in a browser.

demo_folder=$checkout/build/demo

# In a terminal of a remote window, `code` would install into the user's own profile. As root it does not start.
has_desktop_vscode() {
  has code && [ -z "${VSCODE_IPC_HOOK_CLI:-}" ] && [ "$(id -u)" -ne 0 ] &&
    { [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || [ "$(uname)" = Darwin ]; }
}

demo_vscode() {
  has_desktop_vscode || fail "missing: desktop VS Code (code), with a display and a user other than root"
  need_node_modules
  vscode_script package
  local profile=(--user-data-dir "$demo_folder/data" --extensions-dir "$demo_folder/extensions")
  code "${profile[@]}" --install-extension editors/vscode/dist/arbiter.vsix
  code "${profile[@]}" --disable-workspace-trust --skip-welcome --new-window "$demo_folder/examples" \
    "$demo_folder/examples/mistakes.pgn"
}

demo_neovim() {
  find_neovim || fail "missing: Neovim 0.11 or later, or micromamba to install it"
  cd "$demo_folder/examples"
  ARBITER_SERVER=$checkout/build/arbiter XDG_STATE_HOME=$demo_folder/state XDG_CACHE_HOME=$demo_folder/cache \
    nvim --clean -u "$checkout/editors/neovim/demo.lua" ./*.pgn ./*.toguz ./*.aether ./*.chess ./*.md
}

# Prints the program that opens a file in this desktop's browser.
find_browser() {
  [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || return 1
  local browser
  for browser in "${BROWSER:-}" x-www-browser firefox chromium google-chrome; do
    if has "$browser"; then
      echo "$browser"
      return
    fi
  done
  return 1
}

demo_browser() {
  local browser
  browser=$(find_browser) || fail "missing: a browser, with a display"
  need_node_modules
  build_cross web OFF
  pack_page "$demo_folder/arbiter.html"
  say "Opening $demo_folder/arbiter.html. More examples to drop on it are in $demo_folder/examples"
  "$browser" "$demo_folder/arbiter.html"
}

demo_text() {
  say "arbiter check examples (the files named mistakes are meant to have errors)"
  build/arbiter check examples || [ $? -eq 1 ]
  say "arbiter show examples/chess.pgn"
  build/arbiter show examples/chess.pgn
}

run_demo() {
  local editor=${1:-}
  [ -z "$editor" ] || has "demo_$editor" || fail "the demo is for vscode, neovim, browser or text"
  if [ -z "$editor" ]; then
    if [ ! -t 0 ] || [ ! -t 1 ]; then
      editor=text
    elif has_desktop_vscode && find_node; then
      editor=vscode
    elif ! has nvim && find_browser >/dev/null && can_build_web; then
      editor=browser
    elif find_neovim; then
      editor=neovim
    else
      say "No editor opens. That needs VS Code and Node.js, Neovim 0.11 or later, or micromamba to install Neovim"
      editor=text
    fi
  fi
  [ "$editor" = browser ] || run_build
  rm -rf "$demo_folder" && mkdir "$demo_folder" && cp -R examples "$demo_folder/"
  "demo_$editor"
}
