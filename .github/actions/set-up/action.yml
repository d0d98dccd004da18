name: Set up
description: Provides micromamba, and the driver that the build job made, as $OPCONFORM.
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
    - uses: actions/download-artifact@v5
      with:
        name: driver
    - shell: bash
      run: |
        tar -xf driver.tar
        echo "OPCONFORM=$PWD/build/bundle/bin/opconform" >>"$GITHUB_ENV"
