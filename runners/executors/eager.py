"""`eager`: a self-check on the CPU, and on another device a comparison with the CPU."""

RULE = """
native: plain
on_device:
  strides: not_resized
  value_errors: false  # A device asserts where the CPU raises.
  random_values: false
  gradients: some
"""
