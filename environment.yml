# The pinned environment that ./dev builds and tests in.
name: opconform
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pytorch=2.14.1=cpu*
  - cxx-compiler=2.0.0
  - cmake=4.4
  - ninja=1.13
  - cli11=2.7
  - gmock=1.17
  - gtest=1.17
  - nlohmann_json=3.12
  - rapidcheck=2023.4.13
  - spdlog=1.17
  - yaml-cpp=0.8
  - hypothesis=6
  - jsonschema=4
  - junitparser=4
  - pytest=9
  - pytest-xdist=3
  - pyyaml=6
  - playwright-python=1.58
