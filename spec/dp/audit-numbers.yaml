section: DP audit, the numbers behind a verdict
about: Each view's p-value, the loss in a cell and the epsilons, from real releases' histograms.
cite: {doc: thesis, at: "Sections 7.2 and 7.3"}
provenance: The rules in docs/dp-audit.md, computed with NumPy and SciPy.
procedure: dp-audit/histogram
tolerance: {rel: 1e-6}
cases:
  - id: dp-audit/numbers/discrete-laplace
    params: {claim: {mechanism: discrete-laplace, scale: 10}}
    input: {file: dp/opendp-0.16.0-discrete-laplace.csv, format: decimal, column: all, bits: 32, mask: 0xffffffff}
    expect:
      fit:
        runs:
          - p_value: 1
            views:
              - {name: fine cells, p_value: 0.7423997916}
              - {name: magnitudes, p_value: 0.6638916309}
              - {name: coarse cells, p_value: 0.2694898888}
              - {name: worst cell or tail, p_value: 1}
      privacy:
        loss: {0: {at: -54, value: 0.09810885226, error: 0.04285736322, theory: 0.1}}
  - id: dp-audit/numbers/discrete-gaussian
    params: {claim: {mechanism: discrete-gaussian, scale: 10, epsilon: 0.5, delta: 1e-5}}
    input: {file: dp/opendp-0.16.0-discrete-gaussian.csv, format: decimal, column: all, bits: 32, mask: 0xffffffff}
    expect:
      fit:
        runs:
          - p_value: 1
            views:
              - {name: fine cells, p_value: 0.8463283712}
              - {name: magnitudes, p_value: 0.7968681734}
              - {name: coarse cells, p_value: 0.5480715471}
              - {name: worst cell or tail, p_value: 1}
      privacy:
        epsilon_of_law: 0.3408182852
        loss: {0: {at: -28.5, value: 0.2921239266, error: 0.04045982187, theory: 0.2892800401}}
  - id: dp-audit/numbers/bound
    about: Clopper-Pearson limits on the best cell. Two families of events share the risk.
    params: {claim: {mechanism: discrete-laplace, scale: 10}}
    input: {file: dp/opendp-0.14.0-discrete-laplace.csv, format: decimal, column: all, bits: 32, mask: 0xffffffff}
    expect: {privacy: {epsilon_lower_bound: 0.213743898}}
