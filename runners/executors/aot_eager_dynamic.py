"""`aot_eager_dynamic`: the same as `aot_eager`, with `dynamic=True`."""

RULE = """
serves: [custom_ops, ops, functions]
like: compile
argument: aot_eager
always_dynamic: true
"""
