# The linters of ci/lint, apart from environment.yml so that users do not download them.
name: opconform-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - biome=2.4
  - actionlint=1.7
  - clang-tools=22.1
  - clang=22.1
  - mypy=1
  - ruff
  - shellcheck
