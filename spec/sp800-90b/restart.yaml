section: SP 800-90B restart
about: The sanity check and the validation test, on both tracks.
cite: {doc: sp800-90b, at: Section 3.1.4}
procedure: sp800-90b/restart
tolerance: {abs: 1e-9}
cases:
  - id: sp800-90b/restart/nist/pass
    params: {claim: 3.5}
    input: {source: sha256-ctr, label: 90b-restart, bytes: 500000, bits: 4}
    expect_file: sp800-90b/restart/pass.json
    tier: full
  - id: sp800-90b/restart/nist/stuck-first-sample
    params: {claim: 3.5, first_sample: 0}
    input: {source: sha256-ctr, label: 90b-restart, bytes: 500000, bits: 4}
    expect_file: sp800-90b/restart/stuck-first-sample.json
  - id: sp800-90b/restart/transposed
    provenance: The digest is of NumPy's transpose. A constant column is sane only while 2^(-1000 H) is above alpha.
    params: {claim: 3.5, transposed: true, first_sample: 0}
    input: {source: sha256-ctr, label: 90b-restart, bytes: 500000, bits: 4}
    expect:
      matrix_sha256: c327ef8b342603c66572273bf978e5f7a9c5739fa17dae0b1d83cee4ae36b11a
      highest_sane_claim: 0.017602
  - id: sp800-90b/restart/too-few-values
    about: Fewer than 12 values occur, and 3.5 bits take 12.
    provenance: One value is expected 187 times in a row, far above the cut-off of NIST's tool.
    params: {claim: 3.5}
    input: {source: sha256-ctr, label: 90b-restart, bytes: 500000, manipulate: set-m4, bits: 4}
    expect: {sanity_passed: false, result: null}
  - id: sp800-90b/restart/too-short
    provenance: The standard asks for 1,000 samples from each of 1,000 restarts.
    params: {claim: 3.5}
    input: {source: sha256-ctr, label: 90b-restart, bytes: 499500, bits: 4}
    refuses: insufficient-data
  - id: sp800-90b/restart/iid-track
    provenance: The most-common-value estimate of NIST's ea_restart 1.1.8. The source is IID.
    procedure: sp800-90b/restart-iid
    params: {claim: 3.5}
    input: {source: sha256-ctr, label: 90b-restart, bytes: 500000, bits: 4}
    expect: {h_r: 3.971990159093967, h_c: 3.971990159093967, validation_passed: true, result: 3.5}
    tier: full
  - id: sp800-90b/restart/erratum/rows-not-iid
    about: Balanced bits that depend on the one before.
    cite: {at: Section 3.1.2}
    provenance: The standard allows the IID track only if the rows and the columns pass the IID tests.
    procedure: sp800-90b/restart-iid
    params: {claim: 0.9}
    input: {source: markov, p01: 0.49, p10: 0.49, seed: 1, bytes: 125000, bits: 1}
    expect: {sanity_passed: true, validation_passed: false, result: null}
    erratum:
      printed: {validation_passed: true}
      why: NIST's tool 1.1.8 runs the IID tests and then ignores them.
    tier: full
  - id: sp800-90b/restart/erratum/columns-not-iid
    about: Only the permutation test of the columns fails.
    cite: {at: Section 3.1.2}
    provenance: The columns are samples that NIST's ea_iid 1.1.8 rejects by that test alone.
    procedure: sp800-90b/restart-iid
    params: {claim: 3.5, transposed: true}
    input: {source: sha256-ctr, label: 90b-correlation, bytes: 500000, manipulate: correlation-m64, bits: 4}
    expect: {sanity_passed: true, validation_passed: false, columns: {iid_tests: {permutation: {outcome: fail}}}}
    erratum:
      printed: {validation_passed: true}
      why: NIST's tool 1.1.8 shuffles the rows twice and the columns never.
    tier: full
  - id: sp800-90b/restart/cutoff/h0.05
    provenance: &exact The exact law of the largest multinomial count, by convolution in NumPy.
    procedure: sp800-90b/restart-cutoff
    params: {claim: 0.05}
    expect: {x_cutoff: 988, x_cutoff_binomial: 988}
  - id: sp800-90b/restart/cutoff/h0.5
    provenance: *exact
    procedure: sp800-90b/restart-cutoff
    params: {claim: 0.5}
    expect: {x_cutoff: 769, x_cutoff_binomial: 769}
  - id: sp800-90b/restart/cutoff/h1
    provenance: *exact
    procedure: sp800-90b/restart-cutoff
    params: {claim: 1}
    expect: {x_cutoff: 572, x_cutoff_binomial: 570}
  - id: sp800-90b/restart/cutoff/h2.2
    provenance: *exact
    procedure: sp800-90b/restart-cutoff
    params: {claim: 2.2}
    expect: {x_cutoff: 281, x_cutoff_binomial: 277}
  - id: sp800-90b/restart/cutoff/h3.5
    provenance: *exact
    procedure: sp800-90b/restart-cutoff
    params: {claim: 3.5}
    expect: {x_cutoff: 135, x_cutoff_binomial: 130}
  - id: sp800-90b/restart/cutoff/h6.3
    provenance: *exact
    procedure: sp800-90b/restart-cutoff
    params: {claim: 6.3}
    expect: {x_cutoff: 35, x_cutoff_binomial: 31}
  - id: sp800-90b/restart/cutoff/h8
    provenance: *exact
    procedure: sp800-90b/restart-cutoff
    params: {claim: 8}
    expect: {x_cutoff: 19, x_cutoff_binomial: 15}
