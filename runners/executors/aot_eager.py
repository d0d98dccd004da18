"""`aot_eager`: AOTAutograd with no backend behind it, on static shapes unless a case asks."""

RULE = """
like: compile
argument: aot_eager
symbols: false
"""
