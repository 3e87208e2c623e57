# The catalogues in core/messages/po. docs/translating.md describes them.

# Prints every message of the program and of the clients, as a gettext template. The parts go through files, so that one
# that fails stops it: a catalogue loses the translations of what its template lacks.
message_template() {
  local options=(--from-code=UTF-8 --add-comments=TRANSLATORS --add-location=file --output=- --files-from=- -k -kmsg "-kplural:2,3")
  sources {core,grammar,workspace,lsp,cli}/'*.?pp' | sort | xgettext "${options[@]}" -kphrase -kmessage_id --language=C++ >build/cpp.pot &&
    sources 'editors/*.ts' | sort | xargs grep -lE '(msg|plural)[(]' | xgettext "${options[@]}" --language=JavaScript >build/ts.pot &&
    sources 'editors/neovim/lua/*.lua' | sort | xgettext "${options[@]}" --language=Lua >build/lua.pot &&
    (cd editors/vscode && node scripts/manifestMessages.mjs) >build/manifest.pot &&
    msgcat --use-first --no-wrap build/{cpp,ts,lua,manifest}.pot | sed '/^#,.*format/d'
}

# with_template COMMAND... Runs it with each catalogue and the template as its last arguments.
with_template() {
  need_packages git gettext
  need_node_modules
  local catalogue status=0
  mkdir -p build
  message_template >build/arbiter.pot || return
  for catalogue in core/messages/po/*.po; do "$@" "$catalogue" build/arbiter.pot || status=1; done
  return "$status"
}

run_translations() { with_template msgmerge --quiet --update --backup=none --no-wrap --no-fuzzy-matching; }

# A test compares the placeholders.
check_catalogue() { msgcmp --no-fuzzy-matching "$1" "$2" && msgfmt --check-header --check-format --output-file=/dev/null "$1"; }

lint_translations() { with_template check_catalogue; }
