# Figures as the paper prints them.
document: Buller and Kaufer
experiments:
  - id: bayes/section-6
    at: Section 6
    title: A network for 32-bit blocks, by the genetic algorithm
    method: genetic-search
    how: >-
      A population of 100, with mutation and edge probabilities of 0.1. The snapshots are at the generations of Figures 18
      to 22.
    stands_in: >-
      The paper does not give its distribution. In ours each of the four groups is 11111 with probability 0.4, which was
      chosen to give the printed true min-entropy, and is otherwise uniform.
    sizes: [[blocks, 15000, 15000], [generations, 5000, 5000]]
    settings: {snapshots: [0, 100, 250, 375], groups: [[4, 8], [11, 15], [18, 22], [25, 29]]}
    columns: [figure, value]
    rows:
      - [true min-entropy, 17.2877]
      - [estimate, 17.0506]
      - [groups that the network joins, 4]
      - [edges, ""]
      - [edges outside a group, ""]
    notes:
      - is: stand-in
        rows: [true min-entropy, estimate]
        why: Both figures rest on the distribution. The estimate is no lower bound, and earns no credit.
