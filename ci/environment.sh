# shellcheck shell=bash
# Creates conda environments for ./dev and the CI scripts. Source it.

fail() {
  echo "error: $*" >&2
  exit 2
}

# ensure_environment FILE PREFIX: makes PREFIX hold what FILE lists. Does nothing if it does.
ensure_environment() {
  local file=$1 prefix=$2 wanted
  # A conda environment cannot be moved, so its place is part of what it is.
  wanted=$(cat "$file" && echo "$prefix")
  [[ -f $prefix/.installed && $(<"$prefix/.installed") == "$wanted" ]] && return
  local -a create
  if command -v micromamba >/dev/null; then
    create=(micromamba create --yes --quiet)
  elif command -v mamba >/dev/null; then
    create=(mamba env create --quiet)
  elif command -v conda >/dev/null; then
    create=(conda env create --quiet)
  else
    fail "set-up needs micromamba, mamba or conda on PATH; see https://mamba.readthedocs.io"
  fi
  echo "Installing ${file##*/} into $prefix" >&2
  rm -rf "$prefix"
  CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "${create[@]}" --prefix "$prefix" --file "$file" >&2 ||
    fail "${create[0]} could not install $file"
  echo "$wanted" >"$prefix/.installed"
}
