section: Wide samples, known distributions
about: True figures by exact enumeration, and the paper's recursions on the same distributions.
cite: {doc: bayes}
provenance: Every block enumerated in Python's fractions, or a closed form where the case gives one.
tolerance: {abs: 1e-6}
cases:
  - id: wide/true/figure-5
    about: The figure leaves the child of its third table unlabelled; only b7 fits Figure 6.
    cite: {at: Figure 5}
    procedure: wide/true-entropy
    params: {law: figure-5}
    expect: {p_max: 147/6250, min_entropy: {value: 5.40997, abs: 5e-6}}
  - id: wide/true/section-6
    about: 12 + 4 log2(2.5). The paper gives no more than each group's highest probability, so the other values are equal.
    cite: {at: Section 6}
    procedure: wide/true-entropy
    params: {law: section-6}
    expect: {p_max: 1/160000, min_entropy: {value: 17.2877, abs: 5e-5}}
  - id: wide/true/xor-triples
    cite: {at: Section 2}
    procedure: wide/true-entropy
    params: {law: {parity_groups: {bits: 32, size: 3, odds: [1, 0]}}}
    expect: {p_max: 1/4194304, min_entropy: 22.0}
  - id: wide/true/noisy-fours
    about: 24 - 8 log2(0.9).
    cite: {at: Section 2}
    procedure: wide/true-entropy
    params: {law: {parity_groups: {bits: 32, size: 4, odds: [9, 1]}}}
    expect: {min_entropy: 25.216025}
  - id: wide/true/long-fraction
    about: 96 - 32 log2(0.9), whose fraction is too long for 64 bits.
    cite: {at: Section 2}
    procedure: wide/true-entropy
    params: {law: {parity_groups: {bits: 128, size: 4, odds: [9, 1]}}}
    expect: {min_entropy: 100.864099}
  - id: wide/true/reed-muller
    cite: {at: Section 2}
    procedure: wide/true-entropy
    params: {law: reed-muller}
    expect: {p_max: 1/64, min_entropy: 6.0}

  - id: wide/network/figure-5
    cite: {at: Figure 5}
    procedure: wide/network
    params: {law: figure-5}
    expect: {min_entropy: 5.409968, is_exact: true, total_probability: 1.0}
  - id: wide/network/components-add
    cite: {at: Section 4.3}
    procedure: wide/network
    params: {law: section-6}
    expect: {min_entropy: 17.287712, components: 16}
  - id: wide/network/figure-3
    about: The figure's tree, with tables of our own.
    cite: {at: Figure 3}
    procedure: wide/network
    params:
      law: &tree
        - {parents: [5], counts: [[2, 8], [7, 3]]}
        - {parents: [3], counts: [[6, 4], [1, 9]]}
        - {counts: [[55, 45]]}
        - {parents: [3], counts: [[5, 5], [8, 2]]}
        - {parents: [2], counts: [[3, 7], [9, 1]]}
        - {parents: [3], counts: [[4, 6], [7, 3]]}
    expect: {min_entropy: 2.614439, likeliest_block: "111000", total_probability: 1.0, topological_order: [3, 2, 5, 1, 4, 6]}
  - id: wide/network/topological-order
    about: Of the 15 pairs that the order ranks, only 5 have an edge.
    cite: {at: "Section 4.1, footnote 3"}
    procedure: wide/network
    params: {law: *tree}
    expect: {ordered_pairs_without_edge: 10}
    erratum: {printed: 0, why: "An edge forces the order, but the order does not imply an edge."}
  - id: wide/network/figure-7
    about: Three roots, four bits with one parent and three with two, as in the figure's product; the tables are our own.
    cite: {at: Figure 7}
    procedure: wide/network
    params:
      law:
        - {counts: [[3, 7]]}
        - {parents: [3, 7], counts: &two [[2, 8], [5, 5], [3, 1], [4, 6]]}
        - {counts: [[6, 4]]}
        - {counts: [[2, 8]]}
        - {parents: [3, 8], counts: *two}
        - {parents: [3], counts: &one [[4, 6], [7, 3]]}
        - {parents: [4, 6], counts: *two}
        - {parents: [9], counts: *one}
        - {parents: [1], counts: *one}
        - {parents: [7], counts: *one}
    expect:
      parameters: 23
      total_probability: 1.0
      min_entropy: 6.228547
      likeliest_block: "1011100101"
      adjacency: {2: "0100110000", 3: "0000001000", 5: "0000001000", 6: "0100000001"}
  - id: wide/network/figure-12
    cite: {at: Figure 12}
    procedure: wide/network
    params:
      law: &four
        - {parents: [2, 3], counts: *two}
        - {counts: [[3, 7]]}
        - {parents: [2, 4], counts: [[1, 9], [6, 4], [7, 3], [2, 8]]}
        - {counts: [[6, 4]]}
      order: [1, 3, 4, 2]
    expect: &likeliest {min_entropy: 2.181149, likeliest_block: "0100", is_exact: true}
  - id: wide/network/roots-first
    cite: {at: Section 4.3}
    procedure: wide/network
    params: {law: *four, order: [2, 4, 3, 1]}
    expect: *likeliest
  - id: wide/network/too-wide
    about: With no room for a product, the figure errs towards less entropy.
    cite: {at: Section 7}
    procedure: wide/network
    params: {law: *four, order: [2, 4, 3, 1], widest: 2}
    expect: {min_entropy: {min: 1, max: 2.181150}, is_exact: false}
  - id: wide/network/extraneous-parent
    about: A third bit that the second ignores leaves 0.7 x 0.7 x 0.6.
    cite: {at: Section 4.1}
    procedure: wide/network
    params: {law: [{counts: [[3, 7]]}, {parents: [1, 3], counts: [[4, 6], [4, 6], [7, 3], [7, 3]]}, {counts: [[6, 4]]}]}
    expect: {min_entropy: 1.766112}
  - id: wide/network/cycle
    cite: {at: Section 4.1}
    procedure: wide/network
    params: {law: [{parents: [2], counts: *one}, {parents: [1], counts: *one}]}
    refuses: bad-parameter
  - id: wide/factors/figure-11
    about: Bit 1 is c2, bit 2 is c1 and bit 3 is b.
    cite: {at: Figure 11}
    provenance: Printed in the paper.
    procedure: wide/factors
    params:
      factors:
        - {bits: [1, 2, 3], values: [0.2, 0.8, 0.5, 0.5, 0.75, 0.25, 0.4, 0.6]}
        - {bits: [2, 3], values: [0.3, 0.9, 0.5, 0.1]}
      eliminate: 3
    expect:
      product: [0.06, 0.72, 0.25, 0.05, 0.225, 0.225, 0.2, 0.06]
      max_marginal: [0.72, 0.25, 0.225, 0.2]

  - id: wide/trees/p1
    about: The paper's figures are from a sample, and lie within 0.05 of these.
    cite: {at: Figure 6}
    procedure: wide/trees
    params: {law: figure-5, partition: [[1], [2], [3], [4], [5], [6], [7, 8, 9, 10]]}
    expect:
      path_forward: 6.706361
      path_backward: 6.706361
      tree: 6.632361
      edges:
        0: {subsets: [5, 6], mutual_information: 0.267659}
        1: {subsets: [4, 6], mutual_information: 0.018637}
        2: {subsets: [5, 7], mutual_information: 0.012298}
  - id: wide/trees/p2
    cite: {at: Figure 6}
    procedure: wide/trees
    params: {law: figure-5, partition: [[1, 4, 8], [2], [3], [5, 10], [6], [7, 9]]}
    expect:
      path_forward: 6.721628
      path_backward: 6.721628
      tree: 6.561971
      edges: {0: {subsets: [4, 5]}, 1: {subsets: [1, 5]}, 2: {subsets: [1, 6], mutual_information: 0.006221}}
  - id: wide/trees/p3
    about: This partition's path is the distribution itself.
    cite: {at: Figure 6}
    procedure: wide/trees
    params: {law: figure-5, partition: [[1, 2], [3, 4], [5, 6], [7, 8], [9, 10]]}
    expect:
      path_forward: 5.409968
      path_backward: 5.409968
      tree: 5.409968
      edges: {0: {subsets: [1, 2], mutual_information: 1.0}, 1: {subsets: [2, 3], mutual_information: 0.721928}}
  - id: wide/trees/p4
    about: Of all 125 trees on these subsets, this one is nearest the distribution in Kullback-Leibler divergence.
    cite: {at: Figure 6}
    procedure: wide/trees
    params: {law: figure-5, partition: [[1, 4], [7, 10], [2, 5], [3, 8], [6, 9]]}
    expect:
      path_forward: 7.246469
      path_backward: 7.246469
      tree: 6.590540
      edges: [{subsets: [3, 5]}, {subsets: [1, 5]}, {subsets: [2, 4]}, {subsets: [2, 3], mutual_information: 0.001869}]
  - id: wide/trees/junction
    about: The Chow-Liu tree of Figure 3's distribution is that tree, whose root has three children.
    cite: {at: Section 3.2}
    procedure: wide/trees
    params: {law: *tree, partition: [[3], [1], [2], [4], [5], [6]]}
    expect: {tree: 2.614439}
  - id: wide/trees/missing-bit
    cite: {at: Section 3.1}
    procedure: wide/trees
    params: {law: figure-5, partition: [[1, 2, 3], [5, 6, 7, 8, 9, 10]]}
    refuses: bad-parameter
