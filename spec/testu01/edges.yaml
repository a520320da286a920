section: TestU01 at the edges
about: The corrected laws on few observations, where their small terms show, and both sides of the limits on parameters.
cite: {doc: TestU01, at: "scomp, sknuth, smultin, snpair, sspectral, sstring, svaria and swalk"}
provenance: Counts by NumPy and laws by SciPy. A test that is accepted then finds its 8 bytes too few.
tolerance: {abs: 1e-8}
cases:
  - id: testu01/hamming-weight2/two-blocks/upper-tail
    procedure: testu01/hamming-weight2
    params: {N: 1, n: 64, r: 0, s: 32, L: 32}
    input: {source: sha256-ctr, label: weights-9, bytes: 8}
    expect: {corrected: [0.0397658425]}
  - id: testu01/hamming-weight2/two-blocks/lower-tail
    procedure: testu01/hamming-weight2
    params: {N: 1, n: 64, r: 0, s: 32, L: 32}
    input: {source: sha256-ctr, label: weights-1, bytes: 8}
    expect: {corrected: [0.7026970189]}
  - id: testu01/lempel-ziv/many-phrases
    procedure: testu01/lempel-ziv
    params: {N: 1, k: 12, r: 0, s: 32}
    input: {source: sha256-ctr, label: phrases-1, bytes: 512}
    expect: {corrected: [0.1697150236]}
  - id: testu01/lempel-ziv/few-phrases
    procedure: testu01/lempel-ziv
    params: {N: 1, k: 12, r: 0, s: 32}
    input: {source: sha256-ctr, label: phrases-6, bytes: 512}
    expect: {corrected: [0.8884749442]}
  - id: testu01/auto-cor/binomial-tails
    procedure: testu01/auto-cor
    params: {N: 1, n: 257, r: 0, s: 32, d: 1}
    input: {source: sha256-ctr, label: edges, bytes: 64}
    expect: {corrected: [0.6690835696]}
  - id: testu01/appearance-spacings/skew
    procedure: testu01/appearance-spacings
    params: {N: 1, Q: 64, K: 128, r: 0, s: 32, L: 2}
    input: {source: sha256-ctr, label: edges, bytes: 64}
    expect: {corrected: [0.3485189064]}

  - id: testu01/random-walk1/even-steps/accepts
    about: A walk has an even number of steps.
    procedure: testu01/random-walk1
    params: {n: 1000, L0: 100}
    input: &short {source: splitmix64, bytes: 8}
    refuses: insufficient-data
  - id: testu01/random-walk1/even-steps/refuses
    procedure: testu01/random-walk1
    params: {n: 1000, L0: 101}
    input: *short
    refuses: bad-parameter
  - id: testu01/close-pairs/least-points/accepts
    about: The Poisson law needs 4 m^2 sqrt(N) points.
    procedure: testu01/close-pairs
    params: {N: 9, n: 10800, t: 2, p: 0, m: 30}
    input: *short
    refuses: insufficient-data
  - id: testu01/close-pairs/least-points/refuses
    procedure: testu01/close-pairs
    params: {N: 9, n: 10799, t: 2, p: 0, m: 30}
    input: *short
    refuses: bad-parameter
  - id: testu01/multinomial-bits-over/million-collisions/accepts
    about: They expect 0.97 and 1.04 million collisions.
    procedure: testu01/multinomial-bits-over
    params: {N: 15, n: 4194304, L: 27, Sparse: 1}
    input: *short
    refuses: insufficient-data
  - id: testu01/multinomial-bits-over/million-collisions/refuses
    procedure: testu01/multinomial-bits-over
    params: {N: 16, n: 4194304, L: 27, Sparse: 1}
    input: *short
    refuses: bad-parameter
  - id: testu01/collision/uneven-digits/accepts
    about: Digits of 100 from 12 bits shift the count by 0.098 and 0.102 deviations; the limit is 0.1.
    procedure: testu01/collision
    params: {n: 15540000, r: 20, d: 100, t: 4}
    input: *short
    refuses: insufficient-data
  - id: testu01/collision/uneven-digits/refuses
    procedure: testu01/collision
    params: {n: 16170000, r: 20, d: 100, t: 4}
    input: *short
    refuses: bad-parameter
  - id: testu01/fourier3/least-replications/accepts
    procedure: testu01/fourier3
    params: {N: 8, k: 10}
    input: *short
    refuses: insufficient-data
  - id: testu01/fourier3/least-replications/refuses
    procedure: testu01/fourier3
    params: {N: 7, k: 10}
    input: *short
    refuses: bad-parameter
