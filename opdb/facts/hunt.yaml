# How `run --all` starts to share its time. What each part then finds moves its share up or down.

# For single ops, programs, graphs, and the findings of other executors. An executor that is not
# here runs only if it is named, with the share of `other`.
shares:
  functionalize: [1.2, 0.4, 0.2, 0]
  meta: [2, 0, 0.2, 0]
  layout: [1.5, 0, 0, 0]
  fake: [1.2, 0, 0.2, 0]
  functionalize_func: [1.2, 0, 0, 0]
  functionalize_copy: [0.4, 0.1, 0, 0]
  functionalize_mode: [0.7, 0.4, 0, 0]
  schema: [0.7, 0, 0, 0]
  eager: [0.1, 0, 0, 0]
  forward_ad: [4.5, 0, 0, 0]
  backward: [4.5, 0, 0.3, 0]
  vmap: [2.5, 0, 0, 0]
  aot_eager: [2, 5, 0.7, 1]
  aot_eager_dynamic: [2.5, 2, 0.7, 0]
  export: [1.2, 0.4, 0.3, 0]
  compile:aot_eager_decomp_partition: [0.7, 0, 0, 4]
  compile:inductor: [13, 4, 15, 1]
other: [4, 1, 2, 0]

# A scout's own findings are not reported. It chooses cases for the executor that it scouts for.
scouts:
  decompose: {for: compile:inductor, share: 10}

# What one executor finds is tried under the first of these that the run has.
leads:
  decompose: [compile:aot_eager_decomp_partition, compile:inductor]
  compile:aot_eager_decomp_partition: [compile:inductor]
  functionalize: [aot_eager, compile:inductor]
