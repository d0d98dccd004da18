# A user's project. package_test.py copies it out of the tree, with the planted ops in "my modules".
cmake_minimum_required(VERSION 3.20)
project(my_ops LANGUAGES NONE)
enable_testing()

find_package(opconform 0.1 REQUIRED)

opconform_add_tests(
  PYTHON "${PYTHON}"
  IMPORTS faulty_ops
  PYTHONPATH "${PROJECT_SOURCE_DIR}/my modules"
  ENVIRONMENT "GREETING=it's [a]; $HOME"
  DATABASES entries
  OPS "faulty::[c]orrect" "faulty::[uv][an][ls][tu]*"
  EXECUTORS functionalize
  DEVICE cpu
  CASES 30
  SEED 5
  EXPECTATIONS known.yaml
  TIMEOUT 600)
