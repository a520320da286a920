section: Wide samples, the default figure
about: At most 0.1 bit above the truth, and not far below it. The genetic algorithm is left out for speed.
cite: {doc: bayes, at: Abstract and Section 6}
provenance: Each source's min-entropy follows from its definition.
procedure: wide/entropy
cases:
  - id: wide/default/fair
    params: &quick {genetic: {population: 2, generations: 0}}
    input: {source: sha256-ctr, bytes: 60000, bits: 32}
    expect: {min_entropy: {min: 30, max: 32.1}, conditional: {upper_limit: {min: 32}}}
    false_alarm: 2e-3
    rejects: {stuck-bits: {input: {manipulate: set-m4}}}
  - id: wide/default/section-6
    params: *quick
    input: {source: bayes-section-6, bytes: 60000, bits: 32}
    expect: {min_entropy: {min: 15.29, max: 17.39}, conditional: {upper_limit: {min: 17.2877, max: 18.29}}}
  - id: wide/default/xor-triples
    params: *quick
    input: {source: parity-groups, size: 3, shuffle: 1, bytes: 60000, bits: 32}
    expect:
      min_entropy: {min: 20, max: 22.1}
      conditional: {upper_limit: {min: 22, max: 22.2}, searches: {1: {found: 10}, 2: {kind: noisy parities, found: 0}}}
    false_alarm: 2e-3
    rejects: {no-parity: {input: {holds: 0.5}}}
  - id: wide/default/moment-limit
    about: The figure for a network without edges, whose risk is shared among 16! networks and 7 powers.
    provenance: The moment inequality on each bit's count, by NumPy and SciPy.
    params: *quick
    input: {source: sha256-ctr, label: limits, bytes: 4000, bits: 16}
    expect: {min_entropy: {value: 14.6021983, abs: 1e-6}}
  - id: wide/default/pairs
    about: Two pairs of bits with correlation 0.3, which is the heat map's level 5.
    params: *quick
    input: {source: parity-groups, size: 2, holds: 0.65, bytes: 7500, bits: 4}
    expect:
      pairs: ["", "5", "00", "005"]
      conditional: {searches: {1: {kind: exact linear relations, found: 0}}}
  - id: wide/default/groups-of-8
    params: *quick
    input: {source: parity-groups, size: 8, shuffle: 2, bytes: 60000, bits: 32}
    expect: {min_entropy: {min: 26, max: 28.1}, conditional: {upper_limit: {min: 28}}}
    tier: full
  - id: wide/default/noisy-fours
    params: *quick
    input: {source: parity-groups, size: 4, holds: 0.9, shuffle: 3, bytes: 60000, bits: 32}
    expect: {min_entropy: {min: 23.22, max: 25.32}, conditional: {upper_limit: {min: 25.216}}}
  - id: wide/default/reed-muller
    params: *quick
    input: {source: reed-muller, shuffle: 4, bytes: 60000, bits: 32}
    expect: {min_entropy: {min: 4, max: 6.1}, conditional: {upper_limit: {min: 6}}}
    tier: full
  - id: wide/default/counter
    params: *quick
    input: {source: counter, counter: 16, step: 40503, shuffle: 5, bytes: 60000, bits: 32}
    expect: {min_entropy: {min: 14, max: 16.1}, conditional: {upper_limit: {min: 16}}}
  - id: wide/default/hashed
    params: *quick
    input: {source: hashed, bytes: 60000, bits: 32}
    expect: {min_entropy: {min: 7.5, max: 10.1}, conditional: {upper_limit: {min: 10}}}
    tier: full
  - id: wide/default/model-free
    about: No block repeats, and the 99.9% limit on a count of 1 in 15,000 is 6.154e-4. Only this bound passes a claim.
    provenance: scipy.stats.beta.
    params: {claim: 10.6, genetic: {population: 2, generations: 0}}
    input: {source: splitmix64, bytes: 75000, bits: 40}
    expect: {verdict: pass, model_free: {most_common_count: 1, min_entropy: {value: 10.6662, abs: 1e-3}}}
  - id: wide/default/spaced-parity
    about: 19 - log2(0.6) = 19.737 bits.
    cite: {at: Section 4.2.2}
    params: {stride: 50, genetic: {population: 2, generations: 0}}
    input: {source: spaced-parity, bytes: 93750, bits: 20}
    expect:
      blocks: 15000
      min_entropy: {min: 18.5, max: 19.74}
      conditional: {relations: {0: {terms: [{bit: 1}, {bit: 8}, {bit: 11}], holds: {value: 0.6, abs: 0.02}}}}
    false_alarm: 2e-3
    rejects: {no-stride: {params: {stride: 20, genetic: {population: 2, generations: 0}}}}
  - id: wide/default/small-pool
    about: A network on 16 values can favour a block that never occurs, and must not fail their true claim.
    params: {claim: 4, genetic: {population: 2, generations: 0}}
    input: {source: hashed, entropy: 4, bytes: 60000, bits: 32}
    expect: {verdict: inconclusive, min_entropy: {min: 3.5, max: 4}}
    tier: full
