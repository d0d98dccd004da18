format: 1
expectations:
