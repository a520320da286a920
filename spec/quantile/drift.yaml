section: Quantile monitor, as published
about: Section 3.4's monitor, with equation 5's sign kept. The levels are j/7, and the estimates start at the null's quantiles.
cite: {doc: quantile}
provenance: An independent C loop on the same draws, with SciPy for the laws and the bound.
procedure: quantile/drift
tolerance: {abs: 0.01}
cases:
  - id: quantile/p-value/estimate-rose
    cite: {at: Equations 5 and 6}
    provenance: &scipy SciPy's rel_entr, brentq and binomial law.
    procedure: quantile/p-value
    params: {alpha: &seventh 0.14285714285714285, lambda: 1e-4, samples: 1000, estimates: 6, drift: 0.004}
    tolerance: &close {rel: 1e-6}
    expect: {z: 0.102857143, p: 0.00960714694}
  - id: quantile/p-value/no-step
    cite: {at: Equation 5}
    provenance: The equation divides by lambda.
    procedure: quantile/p-value
    params: {alpha: *seventh, lambda: 0, samples: 1000, estimates: 6, drift: 0.004}
    refuses: bad-parameter
  - id: quantile/p-value/estimate-fell
    cite: {at: Equation 5}
    provenance: *scipy
    procedure: quantile/p-value
    params: {alpha: *seventh, lambda: 1e-4, samples: 1000, estimates: 6, drift: -0.004}
    tolerance: *close
    expect: {z: 0.182857143, p: 0.0272303725}
    erratum: {printed: {z: 0.102857143, p: 0.00960714694}, why: The absolute value takes the lower tail for a count that is high.}
  - id: quantile/p-value/stuck-low
    cite: {at: Equation 5}
    provenance: By hand. Every sample is a hit, so p is 2n alpha^t.
    procedure: quantile/p-value
    params: {alpha: 0.1, lambda: 1e-4, samples: 100, estimates: 6, drift: -0.009}
    tolerance: *close
    expect: {z: 1.0, p: 1.2e-99}
    erratum: {printed: {z: -0.8}, why: A negative z leaves equation 6 undefined.}
  - id: quantile/threshold/signed
    about: The bound holds, with room to spare.
    cite: {at: Equations 6 and 8}
    provenance: *scipy
    procedure: quantile/threshold
    params: {alpha: *seventh, lambda: 1e-4, samples: 1000, estimates: 6}
    tolerance: *close
    expect: {drift: [-0.00925416783, 0.00779769187], size: 0.0418917724}
  - id: quantile/threshold/as-printed
    cite: {at: Equation 6}
    provenance: *scipy
    procedure: quantile/threshold
    params: {alpha: *seventh, lambda: 1e-4, samples: 1000, estimates: 6, unsigned: true}
    tolerance: *close
    expect: {size: 138.889003}
    erratum: {printed: 1.0, why: A bound would keep the size at 1 or less.}
  - id: quantile/threshold/flat-objective
    about: Five times past the threshold, J is as small as theta^2.
    cite: {at: Equation 8}
    provenance: *scipy
    procedure: quantile/threshold
    params: {alpha: *seventh, lambda: 1e-4, samples: 1000, estimates: 6, drift: -0.05}
    tolerance: *close
    expect: {objective: 8.27180613e-25, drift: {0: -0.00925416783}}
    erratum: {printed: {drift: {0: -0.05}}, why: "To a minimiser with any usual tolerance, this drift solves equation 8 too."}

  - id: quantile/drift/null
    about: p is 11.6, against 2n = 12.
    cite: {at: Section 3.4}
    procedure: quantile/drift-in-words
    params:
      "null": normal(0,1)
      values: {draw: "normal(0,1)", count: 1000000}
      options: {lambda: 1e-4, reset: 0, format: {width: int32, fraction_bits: 28}}
    expect: {alarm: false, bits: {value: -3.5342, abs: 0.02}}
  - id: quantile/drift/repeated-looks
    cite: {at: Equation 7}
    provenance: Multinomial counts in NumPy, over 6,000 runs. The range is 3.7 standard errors.
    params:
      "null": uniform(0,1)
      values: {draw: "uniform(0,1)", count: 10000}
      options: {theta: 0.2, look: 25}
      runs: 1500
    expect: {alarm_share: {value: 0.286, abs: 0.048}}
    erratum: {printed: 0.2, why: "Theta bounds one look, and this takes 400."}
    false_alarm: 1e-3
    rejects:
      one-look: {params: {options: {theta: 0.2, look: 10000}, runs: 100}}
  - id: quantile/drift/repeated-looks-long
    cite: {at: Equation 7}
    provenance: Multinomial counts in NumPy, over 8,000 runs. The range is 4 standard errors.
    tier: full
    params:
      "null": uniform(0,1)
      values: {draw: "uniform(0,1)", count: 50000}
      options: {theta: 0.05, look: 50}
      runs: 2000
    expect: {alarm_share: {value: 0.108, abs: 0.031}}
    erratum: {printed: 0.05, why: "Theta bounds one look, and this takes a thousand."}
  - id: quantile/drift/late-fault-no-reset
    tier: full
    about: A shift of half a sigma from sample 10^7 is still not found 240,000 samples later.
    cite: {at: Section 3.4}
    params:
      "null": normal(0,1)
      values: &late {draw: "normal(0,1)", count: 10240000, change: {at: 10000000, draw: "normal(0.5,1)"}}
      options: {lambda: 1e-4, reset: 0}
    expect: {alarm: false, bits: 10.9442}
    erratum: {printed: {alarm: true}, why: The reset is offered as a convenience only.}
  - id: quantile/drift/late-fault-with-reset
    tier: full
    cite: {at: Section 3.4}
    params: {"null": "normal(0,1)", values: *late, options: {lambda: 1e-4, reset: 10000}}
    expect: {alarm: true, samples: 10001000, bits: 118.7312}
  - id: quantile/drift/poisson
    cite: {at: Abstract}
    params:
      "null": poisson(4)
      values: {draw: "poisson(3.9)", count: 3000000}
      options: {lambda: 1e-4, reset: 0, nominal: true}
    expect: {thresholds: [2.0, 3.0, 3.0, 4.0, 5.0, 6.0], alarm: false, bits: -3.5849}
    erratum: {printed: {alarm: true}, why: The estimates stick to the atoms.}
  - id: quantile/drift/golden-ratio
    cite: {at: Section 3.4}
    params:
      "null": normal(0,1)
      values: {draw: "normal(0,1)", count: 300000, order: golden}
      options: &paper {lambda: 1e-4, reset: 0}
    expect: {alarm: false, bits: -3.5849}
    erratum: &blind {printed: {alarm: true}, why: The test sees only the counts.}
  - id: quantile/drift/doubled
    cite: {at: Section 3.4}
    params: {"null": "normal(0,1)", values: {draw: "normal(0,1)", count: 300000, order: doubled}, options: *paper}
    expect: {alarm: false, bits: -3.2432}
    erratum: *blind
