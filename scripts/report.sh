# Messages, and steps that all get their turn even when one fails.

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 2
}

summary=
failed_steps=0

# step TITLE COMMAND...
step() {
  local title=$1 started=$SECONDS verdict=passed status
  say "$title"
  # Under `if` or `||`, bash would ignore every failure inside the command but the last.
  set +e
  (
    set -e
    "${@:2}"
  )
  status=$?
  set -e
  if [ "$status" -ne 0 ]; then
    verdict=FAILED
    failed_steps=$((failed_steps + 1))
  fi
  summary+=$(printf '\n%-8s %s (%d s)' "$verdict" "$title" $((SECONDS - started)))
}

# skip_step TITLE REASON
skip_step() {
  if [ -n "${ARBITER_STRICT:-}" ]; then
    step "$1" fail "$2"
  else
    summary+=$(printf '\n%-8s %s (%s)' skipped "$1" "$2")
  fi
}

finish_steps() {
  printf '%s\n' "$summary"
  [ "$failed_steps" -eq 0 ]
}
