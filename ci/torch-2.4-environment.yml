# The oldest PyTorch that ci/nightly tests. Its Dynamo refuses newer Pythons.
name: opconform-torch-2.4
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pytorch=2.4.1=cpu*
  - packaging
  - setuptools
