section: DP audit, errors and repeated runs
about: Section 7.2's checks of its own method, on fewer samples.
cite: {doc: thesis}
provenance: NumPy and SciPy on the same stream, from the equations as printed.
procedure: dp-audit/sampler
tolerance: {rel: 1e-8}
cases:
  - id: dp-audit/ratio/independent
    cite: {at: "Equations 7.1 and 7.2"}
    params: {claim: {mechanism: discrete-laplace, epsilon: 0.1}, library: geometric, draws: 20000}
    input: {source: sha256-ctr, label: repeats, bytes: 5600000}
    expect:
      diagnostics:
        frozen: false
        ratios: {69: {at: 0.0, value: 1.0397849462, error: 0.04660968652, theory: 1.1051709181}}
  - id: dp-audit/ratio/frozen
    cite: {at: "Figure 7.3"}
    params: {claim: {mechanism: discrete-laplace, epsilon: 0.1}, library: geometric, draws: 20000, frozen: true}
    input: {source: sha256-ctr, label: repeats, bytes: 5600000}
    expect:
      diagnostics:
        frozen: true
        ratios: {66: {at: 0.0, value: 1.0661521499}}
  - id: dp-audit/repeats/errors
    cite: {at: "Equations 7.3 to 7.5"}
    params: {claim: {mechanism: discrete-laplace, epsilon: 0.1}, library: geometric, draws: 20000, repeats: 20}
    input: {source: sha256-ctr, label: repeats, bytes: 5600000}
    expect:
      diagnostics:
        repeats:
          error_ratios: {53: {at: 0.0, value: 0.9280327908, error: 0.15668621654}}
          beyond_2_sigma: {count: 15}
    erratum:
      printed: {diagnostics: {repeats: {error_ratios: {53: {error: 0.15060122681}}}}}
      why: Equation 7.4 is the error of the variance, which must be divided by twice the deviation.
  - id: dp-audit/repeats/uniform-p-values
    cite: {at: "Section 7.2.2 and Figure 7.2"}
    params: {claim: {mechanism: discrete-laplace, epsilon: 0.1}, library: geometric, draws: 20000, repeats: 20}
    input: {source: sha256-ctr, label: repeats, bytes: 5600000}
    expect:
      diagnostics:
        repeats: {kolmogorov_smirnov_distance: 0.1427091602, kolmogorov_smirnov_p: 0.758486109}
