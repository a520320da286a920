section: SP 800-22 allowances
about: What the verdict allows each test's p-values, and the chance that each of its four checks gives.
cite: {doc: sp800-22, at: Section 4.2}
provenance: The rules in docs/sp800-22.md, computed with NumPy and SciPy. The classes' laws are from Markov chains.
procedure: sp800-22/calibration
tolerance: {rel: 1e-8}
cases:
  - id: sp800-22/allowances/defaults
    input: {source: sha256-ctr, label: verdict, bytes: 125000}
    expect:
      tests:
        Frequency: {allowed_gap: 0.0065, allowed_failure_rate: 0.01594762284}
        BlockFrequency: {allowed_gap: 0.01040625, allowed_failure_rate: 0.01620611526}
        CumulativeSums: {allowed_gap: 0.0065, allowed_failure_rate: 0.01594762284}
        Runs: {allowed_gap: 0.0065, allowed_failure_rate: 0.01594762284}
        LongestRun: {allowed_gap: 0.06611937287, allowed_failure_rate: 0.0201223236}
        Rank: {allowed_gap: 0.01592997365, allowed_failure_rate: 0.01657529405}
        FFT: {allowed_gap: 0.01214628037, allowed_failure_rate: 0.01632194959}
        NonOverlappingTemplate: {allowed_gap: 0.01076672223, allowed_failure_rate: 0.01623007714}
        OverlappingTemplate: {allowed_gap: 0.01668592715, allowed_failure_rate: 0.01662615016}
        Universal: {allowed_gap: 0.01, allowed_failure_rate: 0.01617913221}
        ApproximateEntropy: {allowed_gap: 0.007524, allowed_failure_rate: 0.0160151777}
        RandomExcursions: {allowed_gap: 0.03998071606, allowed_failure_rate: 0.01823211961}
        RandomExcursionsVariant: {allowed_gap: 0.02736067977, allowed_failure_rate: 0.0173527739}
        Serial: {allowed_gap: 0.01674, allowed_failure_rate: 0.01662979092}
        LinearComplexity: {allowed_gap: 0.01609960525, allowed_failure_rate: 0.01658669893}
  - id: sp800-22/allowances/short
    params:
      sequence_bits: 1000
      tests: [frequency, block-frequency, cumulative-sums, runs, longest-run, dft]
    input: {source: sha256-ctr, label: verdict, bytes: 125}
    expect:
      tests:
        Frequency: {allowed_gap: 0.0524341649, allowed_failure_rate: 0.01912118949}
        BlockFrequency: {allowed_gap: 0.0563404149, allowed_failure_rate: 0.01940438702}
        CumulativeSums: {allowed_gap: 0.0524341649, allowed_failure_rate: 0.01912118949}
        Runs: {allowed_gap: 0.0524341649, allowed_failure_rate: 0.01912118949}
        LongestRun: {allowed_gap: 0.04926666667, allowed_failure_rate: 0.01889306198}
        FFT: {allowed_gap: 0.2309852276, allowed_failure_rate: 0.03402460373}
  - id: sp800-22/allowances/gravest-check/uniformity
    params: {sequence_bits: 10240, tests: [frequency]}
    input: {source: sha256-ctr, label: checks-3, bytes: 12800}
    expect:
      verdict_p: 0.1389359969
      tests: {Frequency: {gap: 0.47, failure_rate: 0, least_p: 0.03444928333}}
  - id: sp800-22/allowances/gravest-check/worst
    params: {sequence_bits: 10240, tests: [frequency]}
    input: {source: sha256-ctr, label: checks-14, bytes: 25600}
    expect:
      verdict_p: 0.3111215542
      tests: {Frequency: {gap: 0.15, failure_rate: 0.05, least_p: 0.0019157938}}
  - id: sp800-22/allowances/gravest-check/pooled
    params: {sequence_bits: 10240, tests: [frequency]}
    input: {source: sha256-ctr, label: checks-23, bytes: 12800}
    expect:
      verdict_p: 0.2615895884
      tests: {Frequency: {gap: 0.17, failure_rate: 0, least_p: 0.09296509722}}
  - id: sp800-22/allowances/gravest-check/proportion
    params: {sequence_bits: 10240, tests: [frequency]}
    input: {source: sha256-ctr, label: checks-38, bytes: 25600}
    expect:
      verdict_p: 0.1762918301
      tests: {Frequency: {gap: 0.2, failure_rate: 0.1, least_p: 0.001565402258}}
  - id: sp800-22/allowances/under-100-bits
    provenance: The standard recommends at least 100 bits for each of these tests.
    procedure: sp800-22/verdict
    params: {sequence_bits: 99, tests: [frequency, runs, cumulative-sums]}
    input: {source: sha256-ctr, label: verdict, bytes: 13}
    expect: {outcomes: {Frequency: insufficient-data, Runs: insufficient-data, CumulativeSums: insufficient-data}}
