# Families that entries of any topic, users' included, can be `like`.
format: 1
families:
  pointwise_unary:
    args:
      self: {shape: [...sizes]}

  pointwise_binary:
    promotes: true
    args:
      self: {broadcasts_to: [...sizes]}
      other: {broadcasts_to: [...sizes]}
