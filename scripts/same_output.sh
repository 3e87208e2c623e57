# Runs every command on another platform, and compares what it says and writes with Linux.

# Its name is in no legacy code page, so that each path has to survive as Unicode.
club='ойын 🙂'

# Copies the examples, and the shared cases where those are at hand, into a new folder, and goes there.
enter_samples() {
  local name
  cd "$(mktemp -d -p "$installed")" && mkdir "$club" "$club/shared" || exit
  cp -r "$checkout/examples" "$club"
  for name in ${ARBITER_DATA:+cases ordinary games}; do cp -r "$ARBITER_DATA/$name" "$club/shared"; done
  chmod -R u+w "$club"
  printf '[Opening "Дебют"]\n1. e4 e5 2. a3 *\n' >"$club/кітап.pgn"
  printf '{"repertoire": "../кітап.pgn", "openings": "../кітап.pgn", "encoding": "KZ-1048"}\n' >"$club/examples/arbiter.json"
  printf '[Event "\x8d\xe0\xeb\xe0"]\n1.e4   e5 7. Nf3 *\n' >"$club/examples/қала.pgn"
}

# call ARGUMENT... Runs $program, and prints the call, the output, the exit status and the errors.
call() {
  echo "\$ arbiter $*"
  "$program" "$@" 2>"$installed/errors" </dev/null || echo "exit status $?"
  cat "$installed/errors"
}

# try_command COMMAND. A search that goes by the clock gives other values each time, so the solver stands for them all.
try_command() {
  local examples=$club/examples format file
  local three_games=("$examples"/{қала.pgn,arena.toguz,game.aether})
  case $1 in
    check)
      call check --format json --hints "$club"
      call check --language kk "$club"
      ;;
    fmt) call fmt "$club" ;;
    find) for format in games moves json; do call find --unique --moves '1. e4' --format "$format" "$club"; done ;;
    mend) for format in record json; do call mend --format "$format" "$examples"; done ;;
    merge) call merge "$examples" ;;
    export)
      for format in html pgn; do call export --to "$format" "$examples"; done
      call export --to html --puzzles "$examples"
      ;;
    convert)
      call convert --to coordinate "$examples/chess.pgn"
      call convert --to toguz-dash "$examples/arena.toguz"
      ;;
    show) for file in "${three_games[@]}"; do for format in board svg; do call show --format "$format" "$file"; done; done ;;
    moves | encoding) for file in "${three_games[@]}"; do call "$1" "$file"; done ;;
    solve | evaluate | review) call "$1" "$examples/game.aether" ;;
    perft) for format in chess toguz aether; do call perft --game "$format" --depth 3; done ;;
    explain) call explain --format markdown ;;
    manual) call manual ;;
    lsp) ;; # A conversation, which the protocol tests hold on each platform.
    *) fail "scripts/same_output.sh has no call of the command $1" ;;
  esac
}

try_writing() {
  call check --fix "$club/examples"
  call fmt --write "$club/examples"
  call mend --write --guess "$club/examples"
  call export --to pgn --output "$club/нәтиже.pgn" "$club/examples"
  call export --to html --output "$club/нәтиже.pgn" "$club/examples"
  find "$club/examples" "$club/нәтиже.pgn" -type f | sort | xargs -d '\n' tail -n +1
}

# transcript PROGRAM PLATFORM
transcript() {
  local program=$1 command
  enter_samples
  for command in $("$checkout/build/arbiter" manual --format fish | sed -n 's/.*__fish_use_subcommand -f -a \([a-z]*\) .*/\1/p'); do
    try_command "$command"
  done
  # The WebAssembly program has only copies of the files.
  [ "$2" = web ] || try_writing
}

# same_output PROGRAM PLATFORM
same_output() {
  # Windows writes a path with backslashes.
  local slashes='s#\\\+#/#g'
  transcript "$checkout/build/arbiter" "$2" | sed "$slashes" >build/transcript.txt
  grep -q '"code":"illegal-move"' build/transcript.txt
  transcript "$1" "$2" | sed "$slashes" | diff --text build/transcript.txt - | cut -c -300 | head -n 40
}
