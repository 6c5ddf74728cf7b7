#!/usr/bin/env bash
# Tries .ci/run and the installing of packages, with stand-ins for the programs that they call.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

fail() {
  echo "check_scripts.sh: $*" >&2
  exit 1
}

stand_in() {
  printf '#!/usr/bin/env bash\n%s\n' "$2" >"$1"
  chmod +x "$1"
}

mkdir .ci
cp "$root/.ci/run" .ci
# shellcheck disable=SC2016
stand_in dev 'echo "$1" >>ran
  [[ $1 != "${HANGS:-}" ]] || exec sleep 600
  [[ $1 != "${FAILS:-}" ]]'

tasks=(addon bindings lint packages platforms sanitize test web)
.ci/run >log 2>&1 || fail "CI failed though every task passed: $(<log)"
[[ $(sort ran | xargs) == "${tasks[*]}" ]] || fail "CI ran only $(xargs <ran)"
for task in "${tasks[@]}"; do
  if FAILS=$task .ci/run >log 2>&1; then fail "CI passed though $task failed"; fi
done
for task in lint web; do
  if HANGS=$task BESET_CI_HANG_LIMIT=1 .ci/run >log 2>&1; then fail "CI passed though $task hung"; fi
done

# Each of apt's two commands finds its lock held once.
mkdir bin
stand_in bin/dpkg-query 'exit 1'
stand_in bin/sudo 'exec "$@"'
stand_in bin/sleep ''
# shellcheck disable=SC2016
stand_in bin/apt-get 'if [[ ! -e "tried_$1" ]]; then
    touch "tried_$1"
    echo "E: Could not get lock /var/lib/apt/lists/lock. It is held by process 1" >&2
    exit 100
  fi
  [[ ${*: -1} != missing ]] && touch "done_$1"'
install_package() {
  PATH=$PWD/bin:$PATH bash -ec "source '$root/scripts/need.sh'; need $1" 2>log
}
install_package present || fail "dev did not wait for apt's lock: $(<log)"
[[ -e done_update && -e done_install ]] || fail "dev installed nothing"
if install_package missing; then fail "dev went on after apt had failed"; fi
