"""`functionalize_copy`: the same as `functionalize`, with views turned into copies."""

RULE = """
like: functionalize
settings: {views: copied}
strides: none
storage_addressing: false
"""
