about: Raw samples, which need not be uniform, give at least the claimed min-entropy.
entropy:
  blocks: 3
health:
diagnosis:
