"""`schema`: the op against its own schema, and against itself in memory that holds other bytes."""

RULE = """
native: plain
audits: true
serves: [custom_ops, ops, functions]
"""
