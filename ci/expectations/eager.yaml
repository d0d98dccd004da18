# All that eager may find against itself: it shows these with no second side.
format: 1
expectations:

- reason: Eager leaves some arguments unchecked, and then dies or writes where it should not.
  executor: eager
  kind: [crash, hang, stray_write]
  ops: '*'
