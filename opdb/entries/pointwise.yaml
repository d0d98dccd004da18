format: 1
ops:
  - name: [add, mul]
    like: pointwise_binary
    control: true
    args:
      other: {python_scalar: true}
