format: 1
ops:
  - name: faulty::unstable
    skip: counts its calls
