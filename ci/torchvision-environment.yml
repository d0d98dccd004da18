# The torchvision that docs/custom-ops.md and examples/torchvision.yaml are written against.
name: opconform-torchvision
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pytorch=2.13.0=cpu*
  - torchvision=0.28.0=cpu*
  - packaging
  - setuptools
