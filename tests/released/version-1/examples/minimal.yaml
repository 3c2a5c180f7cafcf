batches:
  - algorithm: wilson
    size: 20x20
