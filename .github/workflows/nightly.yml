# What each step does is in ci/nightly, so that it can be run anywhere. See docs/ci.md.
name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      seed:
        description: The seed to explore with. By default, the date.
      time:
        description: The time of each timed run. By default, 1h for each shard that explores and 10m for the others.

permissions:
  contents: read

concurrency: nightly-${{ github.ref }}

env:
  NIGHTLY_TIME: ${{ inputs.time }}

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    outputs:
      seed: ${{ steps.plan.outputs.seed }}
      checks: ${{ steps.plan.outputs.checks }}
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: ci/gpu-check --bundle
      # An artifact keeps no permissions, and a tar file does.
      - run: tar -cf driver.tar build/bundle
      - uses: actions/upload-artifact@v4
        with:
          name: driver
          path: driver.tar
          retention-days: 3
      # The seed is chosen once, since shards may start on both sides of midnight.
      - id: plan
        env:
          SEED: ${{ inputs.seed }}
        run: |
          echo "seed=${SEED:-$(date -u +%Y%m%d)}" >>"$GITHUB_OUTPUT"
          echo "checks=$(ci/nightly list | jq -Rnc '[inputs]')" >>"$GITHUB_OUTPUT"

  gate:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        shard: [1/2, 2/2]
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: ci/nightly gate ${{ matrix.shard }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: part-gate-${{ strategy.job-index }}
          path: build/nightly
          include-hidden-files: true
          overwrite: true
          retention-days: 3

  explore:
    needs: build
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        torch: [pinned, "2.4"]
        shard: [1/4, 2/4, 3/4, 4/4]
    env:
      NIGHTLY_SEED: ${{ needs.build.outputs.seed }}
      NIGHTLY_TORCH: ${{ matrix.torch }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: ci/nightly explore ${{ matrix.shard }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: part-explore-${{ strategy.job-index }}
          path: build/nightly
          include-hidden-files: true
          overwrite: true
          retention-days: 3

  check:
    needs: build
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        check: ${{ fromJSON(needs.build.outputs.checks) }}
    env:
      NIGHTLY_SEED: ${{ needs.build.outputs.seed }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - if: matrix.check != 'slurm'
        run: ci/nightly ${{ matrix.check }}
      # Only root can keep Slurm on loopback where the host's name has another address.
      - if: matrix.check == 'slurm'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends munge slurmctld slurmd slurm-client
          sudo env PATH="$PATH" OPCONFORM="$OPCONFORM" ci/nightly slurm
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: part-check-${{ matrix.check }}
          path: build/nightly
          include-hidden-files: true
          overwrite: true
          retention-days: 3

  # Runs where the repository's variable GPU_RUNNER is the label of a runner with a GPU, nvcc, and a
  # CUDA PyTorch in the `python` on PATH.
  gpu:
    if: vars.GPU_RUNNER != ''
    needs: build
    runs-on: ${{ vars.GPU_RUNNER }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: driver
      - run: tar -xf driver.tar
      - run: ci/gpu-check
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: gpu-report
          path: build/gpu-check
          overwrite: true

  report:
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    needs: [build, gate, explore, check]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - uses: actions/download-artifact@v5
        with:
          pattern: part-*
          merge-multiple: true
          path: build/nightly
      - run: ci/nightly merge
      - if: ${{ !cancelled() }}
        run: ci/nightly summary >>"$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: |
            build/nightly
            !build/nightly/shards
          include-hidden-files: true
          overwrite: true
