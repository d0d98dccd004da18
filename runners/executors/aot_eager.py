"""`aot_eager`: AOTAutograd with no backend behind it, on static shapes unless a case asks."""

RULE = """
serves: [causes]
like: compile
argument: aot_eager
symbols: false
"""
