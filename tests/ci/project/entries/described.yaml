format: 1
ops:
  - name: faulty::correct
    dtypes: [float32]
