# shellcheck shell=bash
# What the steps of ci/nightly stand on: settings, running opconform, merging and the summary.
# shellcheck disable=SC2034  # The steps use these settings.

out=${NIGHTLY_OUT:-build/nightly}
seed=${NIGHTLY_SEED:-$(date -u +%Y%m%d)}
time=${NIGHTLY_TIME:-10m}
torch=${NIGHTLY_TORCH:-pinned}
expectations=ci/expectations/pinned.yaml
read -ra flags <<<"${NIGHTLY_FLAGS:-}"
part=

# The status by which a check says that this machine cannot run it.
readonly skipped=77

# names sweep|check: the steps of that sort.
names() { compgen -A function "$1_" | sed "s/^$1_//" | tr _ -; }
is_step() { declare -F "$1_${2//-/_}" >/dev/null; }

# use_torch pinned|2.4|torchvision|wheel-NAME: chooses the `python` that steps and their runs use.
use_torch() {
  local given=NIGHTLY_PYTHON_${1//[^[:alnum:]]/_} file prefix ensure=ensure_environment
  given=${given^^}
  case $1 in
    pinned) file=environment.yml prefix=env ;;
    [0-9]*) file=ci/torch-$1-environment.yml prefix=torch-$1 ;;
    wheel-*) file=ci/$1-requirements.txt prefix=$1 ensure=ensure_venv ;;
    *) file=ci/$1-environment.yml prefix=$1 ;;
  esac
  [[ -n ${!given:-} || -f $file ]] || fail "there is no $file, and $given is not set"
  [[ -n ${!given:-} ]] || "$ensure" "$PWD/$file" "$PWD/.dev/$prefix"
  PATH=$driver_folder:$(dirname "${!given:-$PWD/.dev/$prefix/bin/python}"):$PATH
}

# Puts $OPCONFORM on PATH, or else the one that ./dev builds.
use_driver() {
  local driver=${OPCONFORM:-}
  [[ -n $driver ]] || driver=$(OPCONFORM_PRESET=unity ./dev exec sh -c 'command -v opconform')
  driver=$(type -P "$driver") || fail "OPCONFORM is not a program: $OPCONFORM"
  driver_folder=$(dirname "$(realpath --no-symlinks "$driver")")
  PATH=$driver_folder:$PATH
  export PYTHONPATH=$driver_folder/../share/opconform/harness/python${PYTHONPATH:+:$PYTHONPATH}
}

# keep NAME STATUSES COMMAND...: runs a command that writes $out/NAME, and keeps what it prints for
# the summary. Its status must match the pattern STATUSES.
keep() {
  local name=$1 allowed=$2 status=0
  shift 2
  mkdir -p "$(dirname "$out/$name")"
  "$@" --out "$out/$name" | tee "$out/$name.txt" || status=$?
  # shellcheck disable=SC2053
  [[ $status == $allowed ]] || fail "$* ended with status $status"
}

# run NAME STATUSES FLAGS...: a sweep of real PyTorch has findings, so 1 is often what is right.
run() { keep "$1" "$2" opconform run "${@:3}" "${flags[@]}"; }

# try_wheel NAME: each executor must work on an official wheel, which has only the packages that it
# requires. Eager must agree with itself there, and the repros must show their mismatches.
try_wheel() {
  use_torch "$1"
  # Inductor would take the pinned environment's compiler, which lacks the system Python's headers.
  export CXX=${CXX:-/usr/bin/g++}
  opconform doctor --executor functionalize_copy --executor functionalize_func \
    --executor functionalize_mode --executor fake --executor forward_ad --executor aot_eager \
    --executor aot_eager_dynamic --executor compile:inductor --executor vmap --executor export
  python tests/python/wheel_check.py
  run "$1-eager" 0 --expect ci/expectations/eager.yaml --executor eager --cases 20 --seed "$seed"
  run "$1" 1
  python bench/repro_rate.py "$out/$1" --sample 1000
}

# New findings are what exploring is for. Only the gate fails on them.
statuses_of() { if [[ $1 == gate ]]; then echo 0; else echo '[01]'; fi; }

# shard NAME FLAGS...: the part of a sweep that the command line asks for, or all of it.
shard() {
  if [[ -z $part ]]; then
    run "$1" "$(statuses_of "$1")" "${@:2}"
  else
    run "shards/$1/${part/\//-of-}" "$(statuses_of "$1")" "${@:2}" --shard "$part"
  fi
}

merge_one() { keep "$1" "$(statuses_of "$1")" opconform merge "$out/shards/$1"/*/; }

# attempt NAME COMMAND...: runs a step to its first failure, records the result, and goes on.
attempt() {
  local name=$1 status
  shift
  echo "== $name"
  mkdir -p "$out/results"
  echo failed >"$out/results/$name"
  # Not in a condition, where Bash would ignore `set -e` in all that the step calls.
  set +e
  (
    set -e
    "$@"
  )
  status=$?
  set -e
  case $status in
    0) echo passed >"$out/results/$name" ;;
    "$skipped") echo skipped >"$out/results/$name" ;;
    *) failures+=("$name") ;;
  esac
}

with_pinned_torch() {
  use_torch pinned
  "$@"
}

attempt_sweep() {
  local name=$1
  [[ $name == gate ]] || name+=-$torch
  attempt "$name${part:+-shard-${part/\//-of-}}" "sweep_${1//-/_}"
}

attempt_check() { attempt "$1" with_pinned_torch "check_${1//-/_}"; }

merge() {
  local sweep
  [[ -d $out/shards ]] || fail "there are no shards in $out/shards"
  for sweep in "$out"/shards/*/; do
    sweep=$(basename "$sweep")
    attempt "$sweep" merge_one "$sweep"
  done
}

# GitHub drops a step summary of more than 1 MiB.
summary() {
  local most=1000000 result file
  local -a texts=()
  compgen -G "$out/results/*" >/dev/null || fail "nothing has run in $out"
  printf '## Nightly\n\n| step | result |\n|---|---|\n'
  for result in failed skipped passed; do
    for file in "$out"/results/*; do
      # A shard that passed adds nothing to what its merge says.
      [[ $(<"$file") != "$result" || $file$result == *-shard-*-of-*passed ]] ||
        echo "| ${file##*/} | ${result/failed/**failed**} |"
    done
  done
  for file in "$out"/gate.txt "$out"/explore-*.txt; do
    [[ ! -s $file ]] || texts+=("$file")
  done
  for file in "${texts[@]}"; do
    printf '\n### %s\n\n' "$(basename "$file" .txt)"
    # Nothing in a line can end an indented block. Markdown also ends lines at a carriage return.
    tr -d '\000-\010\013-\037' <"$file" |
      LC_ALL=C awk -v room=$((most / ${#texts[@]})) '
        { room -= length($0) + 5 }
        room >= 0 { print "    " $0 }
        END { if (room < 0) print "\nThe rest is in the artifact." }'
  done
}

main() {
  local step=${1:-} name
  local -a failures=()
  case $step in
    -h | --help | help) usage ;;
    -*) fail "$(usage)" ;;
    list) names check ;;
    summary) summary ;;
    merge)
      use_driver
      merge
      ;;
    *)
      if is_step sweep "$step"; then
        [[ $# -le 2 && ${2:-1/1} =~ ^[0-9]+/[0-9]+$ ]] || fail "$step takes one shard, as in 1/4"
        part=${2:-}
        use_driver
        attempt_sweep "$step"
      elif [[ $# -gt 1 ]]; then
        fail "$(usage)"
      elif is_step check "$step"; then
        use_driver
        attempt_check "$step"
      else
        out=${step:-$out}
        echo "Running every step into $out"
        use_driver
        for name in $(names sweep); do attempt_sweep "$name"; done
        for name in $(names check); do attempt_check "$name"; done
        summary >"$out/summary.md"
      fi
      ;;
  esac
  if [[ ${#failures[@]} -gt 0 ]]; then
    echo "failed: ${failures[*]}" >&2
    exit 1
  fi
}
