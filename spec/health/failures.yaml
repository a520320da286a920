section: Health-test diagnostics
about: The gaps between failures, and the entropy that their rate suggests.
cite: {doc: thesis}
provenance: Computed with NumPy and SciPy from the definitions.
procedure: health/monitor
tolerance: {rel: 1e-6}
cases:
  - id: health/failures/monobit-gaps
    cite: {at: Figure 5.5 and Equation 5.4}
    params: {keep_going: true, profile: {monobit: {sequences: 1, sigmas: 1, in_a_row: 16, long_series: 1}}}
    input: {source: sha256-ctr, label: isn, bytes: 65536, bits: 4}
    expect:
      tests:
        monobit:
          failures: 6143
          inter_failure:
            gaps: 6142
            mean: 2.6665581
            expected_mean: 2.6519178
            probability: 0.37501526
            normalised_mean: 1.0055206
            probability_error: 0.0037829338
            p_value: 0.71899807
            reduced_chi_square: 0.89079499
    erratum:
      printed: {tests: {monobit: {inter_failure: {mean: 1.6665581}}}}
      why: The prose counts only the passes; Equation 5.4 counts the failure too.
    false_alarm: 0.001
    rejects: {faulty: {input: {manipulate: set-m8}}}
  - id: health/failures/runs-gaps
    cite: {at: Figure 5.7 and Equation 5.4}
    params: {keep_going: true, profile: {runs: {sequences: 1, sigmas: 1, in_a_row: 16, long_series: 1}}}
    input: {source: sha256-ctr, label: isn, bytes: 65536, bits: 4}
    expect:
      tests:
        runs:
          failures: 5574
          inter_failure:
            gaps: 5573
            mean: 2.9395299
            expected_mean: 2.9280758
            probability: 0.34019045
            normalised_mean: 1.0039118
            p_value: {min: 0.0001, max: 1}
            reduced_chi_square: {min: 0.1, max: 3}
    false_alarm: 0.001
    rejects: {faulty: {input: {source: markov, bytes: 65536, bits: 4}}}
  - id: health/failures/rct-gaps
    about: A cut-off of 4 gives enough failures in a short input.
    cite: {at: Figures 5.8 and 5.9}
    params: {keep_going: true, profile: {rct: {cutoff: 4}}}
    input: {source: sha256-ctr, label: isn, bytes: 524288, bits: 4}
    expect:
      tests:
        rct:
          failures: 248
          inter_failure:
            gaps: 247
            mean: 4214.4696
            expected_mean: 4369.0667
            probability: 0.00023727778
            normalised_mean: 0.96461555
            p_value: {min: 0.0001, max: 1}
            reduced_chi_square: {min: 0.1, max: 3}
          failure_entropy: {estimate: 3.9881736, error: 0.022902807, cautious: 3.9207041}
    false_alarm: 0.001
    rejects: {faulty: {input: {manipulate: set-m8}}}
  - id: health/failures/rct-gaps-at-6
    cite: {at: Figures 5.8 and 5.9}
    tier: full
    params: {keep_going: true, profile: {rct: {cutoff: 6}}}
    input: {source: splitmix64, seed: 2, bytes: 67108864, bits: 4}
    expect:
      tests:
        rct:
          failures: 126
          inter_failure:
            gaps: 125
            mean: 1038758.3
            expected_mean: 1118481.1
            probability: 9.6268782e-7
            normalised_mean: 0.92872232
            p_value: {min: 0.0001, max: 1}
            reduced_chi_square: {min: 0.1, max: 3}
          failure_entropy: {estimate: 3.9882684, error: 0.021420915, cautious: 3.925643}
    false_alarm: 0.001
    rejects: {faulty: {input: {manipulate: set-m8}}}
  - id: health/failures/apt-rate-36
    about: The binomial law expects 639.8 failures.
    cite: {at: Figures 5.10 and 5.11}
    params: {keep_going: true, profile: {apt: {cutoff: 36}}}
    input: {source: sha256-ctr, label: isn, bytes: 524288, bits: 4}
    expect:
      tests:
        apt:
          trials: 2048
          failures: 627
          inter_failure: {expected_mean: 3.2008082}
          failure_entropy: {estimate: 4.0043379}
  - id: health/failures/apt-rate-40
    about: The binomial law expects 239.8 failures.
    cite: {at: Figures 5.10 and 5.11}
    params: {keep_going: true, profile: {apt: {cutoff: 40}}}
    input: {source: sha256-ctr, label: isn, bytes: 524288, bits: 4}
    expect:
      tests:
        apt:
          trials: 2048
          failures: 216
          inter_failure: {expected_mean: 8.541805}
          failure_entropy: {estimate: 4.0146919}
  - id: health/failures/apt-rate-44
    about: The binomial law expects 63.2 failures.
    cite: {at: Figures 5.10 and 5.11}
    params: {keep_going: true, profile: {apt: {cutoff: 44}}}
    input: {source: sha256-ctr, label: isn, bytes: 524288, bits: 4}
    expect:
      tests:
        apt:
          trials: 2048
          failures: 48
          inter_failure: {expected_mean: 32.388528}
          failure_entropy: {estimate: 4.0282137}
  - id: health/failures/entropy-error
    about: The failures that 33 Gbit should have.
    cite: {at: Equation 5.9}
    procedure: health/failure-entropy
    params: {test: {cutoff: 6}, alphabet: 16, failures: 7376, trials: 8250000000}
    expect: {estimate: 4.0000024, error: 0.0027997086}
    erratum: {printed: {error: 23097596.0}, why: "The error of alpha belongs above the line, and alpha below it."}
  - id: health/failures/entropy-margin
    cite: {at: Equation 5.10}
    procedure: health/failure-entropy
    params: {test: {cutoff: 6}, alphabet: 16, failures: 7376, trials: 8250000000}
    expect: {margin: {value: 0.0083718366, abs: 1e-5}}
    erratum: {printed: 5.5395181e-5, why: The deviation of the mean gap is the gap over the root of the failures.}
  - id: health/failures/entropy-of-few
    about: With 9 failures or fewer, the mean gap less three deviations is not positive.
    cite: {at: Equation 5.10}
    procedure: health/failure-entropy
    params: {test: {cutoff: 6}, alphabet: 16, failures: 2, trials: 2000000}
    expect: {estimate: 3.9730765, error: 0.17002324, cautious: 3.5660384}
  - id: health/failures/table-5.4-rct-46847
    cite: {at: Table 5.4}
    procedure: health/weighted-mean
    params: {estimates: [[3.997, 0.003], [4.005, 0.003], [4.0, 0.003]], sigmas: 2.576}
    tolerance: {abs: 0.0006}
    expect: {mean: 4.00067, error: 0.00173, limit: 3.9962}
  - id: health/failures/table-5.4-rct-46848
    cite: {at: Table 5.4}
    procedure: health/weighted-mean
    params: {estimates: [[3.999, 0.003], [3.998, 0.003], [4.002, 0.003]], sigmas: 2.576}
    tolerance: {abs: 0.0006}
    expect: {mean: 3.99967, error: 0.00173, limit: 3.9952}
    erratum: {printed: {mean: 3.991, limit: 3.987}, why: It is not the weighted mean of the three sets.}
  - id: health/failures/table-5.4-rct-46851
    cite: {at: Table 5.4}
    procedure: health/weighted-mean
    params: {estimates: [[3.999, 0.002], [3.999, 0.002], [4.0, 0.002]], sigmas: 2.576}
    tolerance: {abs: 0.0006}
    expect: {mean: 3.99933, error: 0.00115, limit: 3.99636}
  - id: health/failures/table-5.4-rct-46855
    cite: {at: Table 5.4}
    procedure: health/weighted-mean
    params: {estimates: [[4.001, 0.003], [4.004, 0.002], [3.997, 0.002]], sigmas: 2.576}
    tolerance: {abs: 0.0006}
    expect: {mean: 4.00059, error: 0.00128, limit: 3.9973}
    erratum: {printed: {mean: 4.006}, why: It is not the weighted mean of the three sets.}
  - id: health/failures/table-5.4-apt-46855
    cite: {at: Table 5.4}
    procedure: health/weighted-mean
    params: {estimates: [[3.955, 0.01], [4.004, 0.009], [4.012, 0.0105]], sigmas: 2.576}
    tolerance: {abs: 0.0006}
    expect: {mean: 3.99071, error: 0.00564, limit: 3.97618}
    erratum: {printed: {mean: 4.003}, why: The printed mean needs 3.995 for the first set.}
  - id: health/failures/table-5.4-apt-46855-mended
    cite: {at: Table 5.4}
    procedure: health/weighted-mean
    params: {estimates: [[3.995, 0.01], [4.004, 0.009], [4.012, 0.0105]], sigmas: 2.576}
    tolerance: {abs: 0.0006}
    expect: {mean: 4.00344, error: 0.00564, limit: 3.98891}
  - id: health/failures/apt-limit-46848
    cite: {at: Section 5.4}
    procedure: health/weighted-mean
    params: {estimates: [[3.99, 0.01], [3.99, 0.0085], [3.994, 0.01]], sigmas: 3}
    tolerance: {abs: 0.0006}
    expect: {mean: 3.99118, error: 0.00544, limit: 3.97487}
    erratum: {printed: {limit: 3.9724}, why: It is not the mean less three deviations.}
