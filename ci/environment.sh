# shellcheck shell=bash
# Creates the environments of ./dev and the CI scripts. Source it.

fail() {
  echo "error: $*" >&2
  exit 2
}

# An environment cannot be moved, so its place is part of what it is.
stamp_of() { cat "$1" && echo "$2"; }

# is_installed FILE PREFIX: whether PREFIX holds what FILE lists.
is_installed() { [[ -f $2/.installed && $(<"$2/.installed") == "$(stamp_of "$1" "$2")" ]]; }

has_conda() { command -v micromamba mamba conda >/dev/null; }

# ensure_environment FILE PREFIX: makes PREFIX a conda environment of what FILE lists, unless it is.
ensure_environment() {
  local file=$1 prefix=$2
  is_installed "$file" "$prefix" && return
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
  stamp_of "$file" "$prefix" >"$prefix/.installed"
}

# ensure_packages NAME...: installs those of these Debian or Ubuntu packages that are missing.
# It never asks for a password: where sudo would, it fails with the command to run.
ensure_packages() {
  command -v dpkg-query >/dev/null ||
    fail "set-up needs Debian or Ubuntu, or else micromamba, mamba or conda on PATH"
  local states name
  local -a missing=() as_root=()
  states=$(dpkg-query --show --showformat ' ${Package}=${db:Status-Status} ' "$@" 2>/dev/null) || true
  for name; do
    [[ $states == *" $name=installed "* ]] || missing+=("$name")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  if [[ $(id -u) != 0 ]]; then
    as_root=(sudo --non-interactive)
    "${as_root[@]}" true 2>/dev/null || fail "set-up needs root once. Run this, then try again:
  sudo apt-get update && sudo apt-get install -y ${missing[*]}"
  fi
  echo "Installing ${missing[*]} with apt-get" >&2
  # One source that cannot be reached need not be one that these packages come from.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    "${missing[@]}" >/dev/null || fail "apt-get could not install ${missing[*]}"
}

# ensure_venv FILE PREFIX: makes PREFIX a venv of the system's Python with the requirements of FILE,
# unless it is.
ensure_venv() {
  local file=$1 prefix=$2
  is_installed "$file" "$prefix" && return
  # Inductor compiles against Python's headers.
  ensure_packages g++ python3-dev python3-venv
  echo "Installing ${file##*/} into $prefix" >&2
  ! grep -q ^torch "$file" || echo "PyPI's PyTorch brings several GB of CUDA libraries" >&2
  /usr/bin/python3 -m venv --clear "$prefix" >&2 || fail "could not make the venv $prefix"
  "$prefix/bin/python" -m pip install --quiet --disable-pip-version-check --requirement "$file" >&2 ||
    fail "pip could not install $file"
  stamp_of "$file" "$prefix" >"$prefix/.installed"
}
