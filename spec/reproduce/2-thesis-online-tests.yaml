# Figures as the thesis prints them. Figure 5.12 is a block diagram.
document: Gerolimetto Fabrello
experiments:
  - id: thesis/figure-5.1
    at: Figure 5.1
    title: Monobit's true and false positives on one sequence
    method: detection-curves
    how: The exact binomial tails of Equations 5.1 and 5.2. The thesis gives curves, and in its caption the bounds.
    columns: [figure, value]
    rows:
      - [fewest ones that fail at k = 1, 22]
    notes:
      - is: erratum
        corrected: 19
        why: The caption's bounds, n/2 +- k sqrt(n), are twice too wide.

  - id: thesis/figure-5.2
    at: Figure 5.2
    title: A forced bit moves the mean of a series
    method: forced-bits
    how: >-
      Series with and without a one forced into each sequence. The printed means are Equation 5.3's, and the figure's own
      sizes are not stated.
    stands_in: &ideal SplitMix64 for the authors' boards.
    settings: {sequences: 128}
    columns: [sequences, mean of S_n, series that warn]
    rows:
      - [no forced bit, 0, ""]
      - [one forced bit, 1, ""]

  - id: thesis/figure-5.3
    at: Figure 5.3
    title: The shift of the mean against the count in the tail
    method: monobit-sensitivity
    how: The exact shifts of both estimators, for so many forced bits in a share of the sequences.
    settings: {panels: [1, 0.1, 0.01]}
    columns: [forced bits, mean beats tail, reaches 3 sigma at N = 2^5, sigmas at N = 2^5, sigmas at N = 10^5]
    rows:
      - [1 in 1/1, "yes", "", "", ""]
      - [1 in 1/10, "yes", "yes", "", ""]
      - [5 in 1/100, "yes", "yes", "", ""]
    notes:
      - is: erratum
        columns: [reaches 3 sigma at N = 2^5]
        why: The printed N = 2^5 must stand for 10^5, at which the plots are drawn.

  - id: thesis/figure-5.4
    at: Figure 5.4
    title: Monobit on line
    method: series-trace
    how: &trace The on-line test at 3 sigma, with an alarm after three warnings in a row. Counts have a binomial error.
    stands_in: *ideal
    sizes: [[series, 238, 238]]
    settings: {test: monobit}
    columns: [figure, value]
    rows:
      - [warnings, 1]
      - [alarms, 0]
      - [series beyond 1 sigma, 74.6]
    notes:
      - why: >-
          Section 5.1 gives its 74.6 failures at k = 1 as single sequences. They fit the series of its 1 Gbit, and are
          compared as such here and as single sequences under Figure 5.5.

  - id: thesis/figure-5.5
    at: Figure 5.5
    title: The gaps between Monobit's failures
    method: failure-gaps
    how: &gaps >-
      Single sequences of 32 bits fail beyond 1 sigma. The inter-failure sequence number (ISN) counts the failure too, and
      its geometric law is fitted by maximum likelihood.
    stands_in: *ideal
    sizes: &gigabit [[bits, 1e9, 1e9]]
    settings: {test: monobit, profile: &single {sequences: 1, sigmas: 1, in_a_row: 16, long_series: 1}}
    columns: [figure, value]
    rows:
      - [mean ISN, 3.15]
      - [fitted p, 0.3166]
      - [reduced chi-square, 0.64]
      - [failures, 74.6]
    notes:
      - {is: erratum, rows: [mean ISN], corrected: 2.65192, why: "The normal tail does not apply at 32 bits: the exact mean is 2.65192."}
      - {is: erratum, rows: [fitted p], corrected: 0.377086, why: The exact p is 0.377086.}
      - {is: erratum, rows: [failures], corrected: 1.178e7, why: "10^9 bits hold 1.178e7 failing sequences."}

  - id: thesis/figure-5.6
    at: Figure 5.6
    title: RUNS on line
    method: series-trace
    how: *trace
    stands_in: *ideal
    sizes: [[series, 307, 307]]
    settings: {test: runs}
    columns: [figure, value]
    rows:
      - [warnings, 1]
      - [alarms, 0]

  - id: thesis/figure-5.7
    at: Figure 5.7
    title: The gaps between RUNS's failures
    method: failure-gaps
    how: *gaps
    stands_in: *ideal
    sizes: *gigabit
    settings: {test: runs, profile: *single}
    columns: [figure, value]
    rows:
      - [mean ISN, 3.15]
      - [fitted p, 0.3199]
      - [reduced chi-square, 1.34]
    notes:
      - {is: erratum, rows: [mean ISN], corrected: 2.9281, why: "The normal tail does not apply at 32 bits: the exact mean is 2.9281."}
      - {is: erratum, rows: [fitted p], corrected: 0.341521, why: The exact p is 0.341521.}

  - id: thesis/figure-5.8
    at: Figure 5.8
    title: The gaps between repetition failures
    method: failure-gaps
    how: >-
      Runs of 6 equal nibbles fail. The mean gap is divided by the expected 2^24/15 nibbles; the thesis says that its own
      agrees with 1.
    stands_in: *ideal
    sizes: [[bits, 1e10, 1e11]]
    settings: {test: rct, profile: {cutoff: 6}}
    columns: [figure, value]
    rows:
      - [normalised mean ISN, 1]
      - [failures, ""]
      - [reduced chi-square, ""]

  - id: thesis/figure-5.9
    at: Figure 5.9
    title: Entropy from the repetition failures of twelve sets
    method: repetition-entropy
    how: >-
      Equation 4.6 solved for H at each set's failure rate, and again at the highest rate within 3 sigma. The rows are
      those limits' range at C = 6. They rise with the data, and are compared at the published size only.
    stands_in: *ideal
    sizes: &set [[bits in a set, 1e10, 33333333336]]
    settings: &boards {boards: ["46847", "46848", "46851", "46855"]}
    columns: [figure, value]
    rows:
      - [least limit, 3.989]
      - [greatest limit, 3.998]
    notes:
      - &no-bound
        why: >-
          These are no lower bounds on min-entropy. Where one nibble has probability 1/2, the repetition failures read 1.8
          bits and the proportion failures 3.1, for a true 1.
      - why: The errors are those of Equations 5.9 and 5.10 as corrected.

  - id: thesis/figure-5.10
    at: Figure 5.10
    title: The adaptive proportion test's failures by cut-off
    method: proportion-rates
    how: >-
      Windows of 512 nibbles in one board's three sets, against the binomial law. Cut-offs from 34 to 62 that expect 10
      failures or more are judged; by chance one of them is beyond 3 sigma a few times in 100.
    stands_in: *ideal
    sizes: *set
    settings: &board {boards: ["46847"]}
    columns: [figure, value]
    rows:
      - [all within 3 sigma of the law, "yes"]
      - ["farthest, in sigmas", ""]
      - [failure probability at 62 and 8, 9.537e-7]
    notes:
      - is: erratum
        rows: [failure probability at 62 and 8]
        corrected: 1.33172e-6
        why: The cut-offs are given for 2^-20, but their two tails add up to 2^-19.52.

  - id: thesis/figure-5.11
    at: Figure 5.11
    title: A nibble's probability, from those failures
    method: proportion-fit
    how: The upper tail of Equation 5.11, solved for p on one board's three sets, with a Poisson error.
    stands_in: *ideal
    sizes: *set
    settings: *board
    columns: [figure, value]
    rows:
      - [p from the failures at 62, 0.0627]

  - id: thesis/table-5.1
    at: Table 5.1
    title: Normal tails and their mean gaps
    method: normal-tails
    how: The two-sided normal tail, and its inverse.
    columns: [k, probability, mean ISN]
    rows:
      - [1, 0.317, 3.15]
      - [3, 2.7e-3, 370.4]
      - [5, 5.7e-7, 1.7e6]
      - [7, 2.56e-12, 3.9e11]

  - id: thesis/table-5.2
    at: Table 5.2
    title: The least change in the runs that shows at 5 sigma
    method: runs-sensitivity
    how: >-
      The exact mean of the deviation of the number of runs. The thesis averaged it over N = 10^5 sequences, which gives
      the tolerance.
    columns: [bits, mean sigma, sigma / sqrt N, least change, least z]
    rows:
      - [32, 2.695, 0.009, 0.043, 0.016]
      - [64, 3.906, 0.012, 0.062, 0.016]
      - [128, 5.590, 0.018, 0.088, 0.016]
      - [256, 7.953, 0.025, 0.126, 0.016]
    notes:
      - why: The printed 2.695 is 6 standard errors above the exact mean, for no known reason.

  - id: thesis/table-5.3
    at: Table 5.3
    title: The repetition count test's cut-offs
    method: repetition-cutoffs
    how: Equation 4.6, for 16 symbols.
    columns: [H and alpha, cut-off]
    rows:
      - [2 and 2^-20, 12]
      - [2 and 2^-40, 22]
      - [4 and 2^-20, 6]
      - [4 and 2^-40, 11]

  - id: thesis/table-5.4
    at: Table 5.4
    title: Entropy from both tests' failures, on four boards
    method: board-entropy
    how: >-
      Each set's entropy at C = 6 and at 62 in 512, with a Poisson error; each board's inverse-variance mean; and that mean
      less 2.576 errors. Sets that expect under 10 failures are not compared, nor are limits when scaled.
    stands_in: SplitMix64 for the authors' boards. Their row of estimates by NIST's tool, on data of unstated size, is left out.
    sizes: *set
    settings: *boards
    columns: [board, RCT, APT]
    plot: [RCT, APT]
    rows:
      - [46847 set 1, 3.997, 4.007]
      - [46847 set 2, 4.005, 4.024]
      - [46847 set 3, 4.000, 4.006]
      - [46847 mean, 4.001, 4.011]
      - [46847 limit, 3.996, 3.993]
      - [46848 set 1, 3.999, 3.990]
      - [46848 set 2, 3.998, 3.990]
      - [46848 set 3, 4.002, 3.994]
      - [46848 mean, 3.991, 3.992]
      - [46848 limit, 3.987, 3.978]
      - [46851 set 1, 3.999, 4.004]
      - [46851 set 2, 3.999, 3.997]
      - [46851 set 3, 4.000, 3.992]
      - [46851 mean, 3.999, 3.997]
      - [46851 limit, 3.996, 3.986]
      - [46855 set 1, 4.001, 3.955]
      - [46855 set 2, 4.004, 4.004]
      - [46855 set 3, 3.997, 4.012]
      - [46855 mean, 4.006, 4.003]
      - [46855 limit, 3.997, 3.991]
    notes:
      - {is: erratum, rows: [46848 mean], columns: [RCT], corrected: 3.9997, why: "The RCT mean of 46848's printed sets is 3.9997."}
      - {is: erratum, rows: [46848 limit], columns: [RCT], corrected: 3.995, why: Its limit is then 3.995.}
      - {is: erratum, rows: [46855 mean], columns: [RCT], corrected: 4.0006, why: "The RCT mean of 46855's printed sets is 4.0006."}
      - {is: erratum, rows: [46855 set 1], columns: [APT], corrected: 3.995, why: The printed 3.955 fits its mean only as 3.995.}
      - *no-bound
