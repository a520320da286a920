section: Thesis section 3.3
about: The distribution of the counter C0, and symbol frequencies with their min-entropy.
cite: {doc: thesis}
procedure: sp800-90b/frequencies
cases:
  - id: thesis/counters/binomial
    about: A fifth of the figure's runs, on sequences of a fifth its length.
    cite: {at: Figure 3.2}
    provenance: A binomial of 100 trials at one half has the mean 50 and the deviation 5. The ranges are 4 standard errors.
    procedure: sp800-90b/counter-distribution
    params: {plan: {symbols: 200, runs: 100}}
    input: {source: splitmix64, bytes: 2000100, bits: 4}
    expect:
      shuffled: &fits
        against_t_x: {runs: 100, trials: 200, p_value: {min: 1e-4}}
        pairwise: {trials: 100, mean: {min: 48, max: 52}, deviation: {min: 3.5, max: 6.5}, p_value: {min: 1e-4}}
      captured: *fits
    false_alarm: 1e-3
    rejects:
      drifting: {input: {source: markov, p01: 0.00002, p10: 0.00002, bytes: 2000100, bits: 4}}
  - id: thesis/counters/figure
    about: The sizes of Figures 3.1 and 3.2, which are 10^5 sequences of 10^3 nibbles in 500 runs.
    cite: {at: Figure 3.2}
    provenance: As for the shorter case.
    procedure: sp800-90b/counter-distribution
    input: {source: splitmix64, bytes: 50000500, bits: 4}
    expect:
      shuffled: &fits_closely
        against_t_x: {runs: 500, trials: 200, p_value: {min: 1e-4}}
        pairwise: {trials: 100, mean: {min: 49.1, max: 50.9}, deviation: {min: 4.36, max: 5.64}, p_value: {min: 1e-4}}
      captured: *fits_closely
    tier: full
  - id: thesis/counters/most-samples
    cite: {at: Figure 3.2}
    provenance: The limits are 10^7 sequences and 10^10 samples, in all runs together.
    procedure: sp800-90b/counter-distribution
    params: {plan: {symbols: 1000000, sequences: 100, runs: 100}}
    input: {source: splitmix64, bytes: 8, bits: 4}
    refuses: insufficient-data
  - id: thesis/counters/too-many-samples
    cite: {at: Figure 3.2}
    provenance: The limits are 10^7 sequences and 10^10 samples, in all runs together.
    procedure: sp800-90b/counter-distribution
    params: {plan: {symbols: 1000000, sequences: 100, runs: 101}}
    input: {source: splitmix64, bytes: 8, bits: 4}
    refuses: bad-parameter
  - id: thesis/counters/too-many-sequences
    cite: {at: Figure 3.2}
    provenance: The limits are 10^7 sequences and 10^10 samples, in all runs together.
    procedure: sp800-90b/counter-distribution
    params: {plan: {symbols: 2, sequences: 10000, runs: 1001}}
    input: {source: splitmix64, bytes: 8, bits: 4}
    refuses: bad-parameter
  - id: thesis/frequencies/figure
    about: The count is the one that gives the printed 3.9997 bits in 250 MB.
    cite: {at: Figure 3.3}
    provenance: Printed in the thesis, to four decimals.
    procedure: sp800-90b/entropy-of-mode
    params: {mode_count: 31256000, samples: 500000000}
    tolerance: {abs: 5e-5}
    expect: {h_min: 3.9997, h_min_error: 0.0002, h_min_bound: 3.9991}
  - id: thesis/frequencies/small
    cite: {at: Section 3.3}
    provenance: The example of SP 800-90B section 6.3.1, whose bound is printed there. The rest is by hand.
    input: {inline: "0 1 1 2 0 1 2 2 0 1 0 1 1 0 2 2 1 0 2 1", format: decimal, bits: 2, column: all}
    tolerance: {abs: 1e-4}
    expect:
      counts: [6, 8, 6, 0]
      errors: [0.10247, 0.10954, 0.10247, 0]
      h_min: 1.32193
      h_min_error: 0.39510
      h_min_bound: 0.5363
  - id: thesis/frequencies/flip-m4
    cite: {at: Figure 3.6}
    provenance: Flipping bit x mod 4 of each of the 16 nibbles x. The tolerance is 6 standard errors.
    input: {source: splitmix64, bytes: 500000, manipulate: flip-m4, bits: 4}
    tolerance: {abs: 2e-3}
    expect:
      counts: {0: 0, 4: 0, 8: 0, 12: 0}
      frequencies: {1: 0.0625, 2: 0.0625, 3: 0.125, 7: 0.125, 11: 0.125, 15: 0.125}
    erratum:
      printed: {frequencies: {1: 0.08333, 3: 0.08333}}
      why: The text calls the twelve values that remain uniform.
