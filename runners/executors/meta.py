"""`meta`: the Meta device."""

RULE = """
layer: the meta kernel
built_on: meta
default: 2
native: plain
device: meta
values: false
strides: not_resized
storage: none
own_kernels: true
value_errors: false
refuses:
  data_dependent: needs_data
  missing_kernel: no_fake_kernel
"""
