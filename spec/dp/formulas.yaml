section: DP formulas
about: Chapter 6's definitions, and the theoretical values of chapter 8.
cite: {doc: thesis}
provenance: mpmath at 60 digits, with sums and integrals taken directly and not from closed forms.
tolerance: {rel: 1e-11, abs: 1e-300}
cases:
  - id: dp/law/laplace
    cite: {at: "Equation 6.3"}
    procedure: dp/law
    params: {law: laplace, scale: 10, at: [0, -2.5, 30]}
    expect: {mass: [0.05, 0.0389400391535702, 0.0024893534183932], variance: 200.0}
  - id: dp/law/gaussian
    cite: {at: "Equation 6.6"}
    procedure: dp/law
    params: {law: gaussian, scale: 2, at: [0, -2.5]}
    expect: {mass: [0.199471140200716, 0.091324542694511], variance: 4.0}
  - id: dp/law/discrete-laplace/10
    cite: {at: "Equation 6.9"}
    procedure: dp/law
    params: {law: discrete-laplace, scale: 10, at: [0, -1, 5, 0.5]}
    expect:
      mass: [0.04995837495788, 0.0452042070061605, 0.030301286121374, 0.0]
      variance: 199.833416633609
  - id: dp/law/discrete-laplace/0.25
    cite: {at: "Equation 6.9"}
    procedure: dp/law
    params: {law: discrete-laplace, scale: 0.25, at: [0, -1, 5, 0.5]}
    expect:
      mass: [0.964027580075817, 0.0176567810354489, 1.98700893880395e-09, 0.0]
      variance: 0.0380109149190355
  - id: dp/law/discrete-gaussian/10
    cite: {at: "Equation 6.11"}
    procedure: dp/law
    params: {law: discrete-gaussian, scale: 10, at: [0, -1, 5, 0.5]}
    expect: {mass: [0.0398942280401433, 0.0396952547477012, 0.0352065326764299, 0.0], variance: 100.0}
  - id: dp/law/discrete-gaussian/2
    cite: {at: "Equation 6.11"}
    procedure: dp/law
    params: {law: discrete-gaussian, scale: 2, at: [0, -1, 5, 0.5]}
    expect: {mass: [0.199471140200716, 0.17603266338215, 0.00876415024678427, 0.0], variance: 4.0}
  - id: dp/law/discrete-gaussian/1
    cite: {at: "Equation 6.11"}
    procedure: dp/law
    params: {law: discrete-gaussian, scale: 1, at: [0, -1, 5, 0.5]}
    expect:
      mass: [0.398942278266862, 0.241970723224461, 1.48671950677949e-06, 0.0]
      variance: 0.999999788767728
  - id: dp/law/discrete-gaussian/0.3
    cite: {at: "Equation 6.11"}
    procedure: dp/law
    params: {law: discrete-gaussian, scale: 0.3, at: [0, -1, 5, 0.5]}
    expect:
      mass: [0.992327481961765, 0.00383625879746832, 4.76405730661652e-61, 0.0]
      variance: 0.00767251936813174
  - id: dp/law/geometric/1
    cite: {at: "Section 8.3.3"}
    procedure: dp/law
    params: {law: geometric, scale: 1, at: [-1, 0, 3]}
    expect: {mass: [0.0, 0.632120558828558, 0.0314714294791298], mean: 0.581976706869326}
  - id: dp/law/geometric/10
    cite: {at: "Section 8.3.3"}
    procedure: dp/law
    params: {law: geometric, scale: 10, at: [-1, 0, 3]}
    expect: {mass: [0.0, 0.0951625819640404, 0.0704981746460786], mean: 9.50833194477505}
  - id: dp/moments/geometric
    cite: {at: "Section 8.6"}
    procedure: dp/law
    params: {law: geometric, scale: 10}
    expect: {mean: {value: 9.508, abs: 5e-4}, variance: {value: 99.92, abs: 5e-3}}
    provenance: Printed in the thesis.
  - id: dp/moments/discrete-laplace
    cite: {at: "Section 8.6"}
    procedure: dp/law
    params: {law: discrete-laplace, scale: 10}
    expect: {variance: {value: 199.83, abs: 5e-3}}
    provenance: Printed in the thesis.
  - id: dp/law/scale-zero
    cite: {at: "Equation 6.9"}
    procedure: dp/law
    params: {law: discrete-laplace, scale: 0}
    refuses: bad-parameter
  - id: dp/sensitivity/count
    cite: {at: "Equation 6.5"}
    procedure: dp/sensitivity
    params: {records: [[0], [1]]}
    expect: {l1: 1.0, l2: 1.0}
    provenance: From the definition, over every pair of neighbours.
  - id: dp/sensitivity/sum
    cite: {at: "Equation 6.5"}
    procedure: dp/sensitivity
    params: {records: [[-3], [0], [5]], replace: true}
    expect: {l1: 8.0}
    provenance: From the definition, over every pair of neighbours.
  - id: dp/sensitivity/vector
    about: The two norms peak at different records.
    cite: {at: "Equation 6.8"}
    procedure: dp/sensitivity
    params: {records: [[3, -4], [6, 0]]}
    expect: {l1: 7.0, l2: 6.0}
    provenance: From the definition, over every pair of neighbours.
  - id: dp/sensitivity/histogram
    cite: {at: "Equation 6.8"}
    procedure: dp/sensitivity
    params: {records: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], replace: true}
    expect: {l1: 2.0, l2: 1.4142135623731}
    provenance: From the definition, over every pair of neighbours.
  - id: dp/calibration/laplace
    cite: {at: "Equation 6.4"}
    procedure: dp/calibration
    params: {sensitivity: 3, epsilon: 0.1}
    expect: {laplace_scale: 30.0}
  - id: dp/calibration/discrete-laplace
    cite: {at: "Equation 6.10"}
    procedure: dp/calibration
    params: {sensitivity: 1, epsilon: 0.1}
    expect: {discrete_laplace_p: 0.90483741803596}
    erratum: {printed: 10.0, why: "Definition 5 gives DL the parameter p = exp(-1/scale), and not the scale."}
  - id: dp/calibration/gaussian
    cite: {at: "Equation 6.7"}
    procedure: dp/calibration
    params: {sensitivity: 2, epsilon: 0.5, delta: 1e-5}
    expect: {gaussian: {sigma: 19.3792210504216, true_delta: 1.60785399308743e-08, is_private: true}}
  - id: dp/calibration/gaussian-large-epsilon
    cite: {at: "Equation 6.7"}
    procedure: dp/calibration
    params: {sensitivity: 1, epsilon: 10, delta: 1e-5}
    expect: {gaussian: {sigma: 0.484480526260539, true_delta: 2.26537436479342e-05, is_private: false}}
    erratum: {printed: {gaussian: {is_private: true}}, why: The bound needs epsilon below 1.}
  - id: dp/calibration/gaussian-needs-a-delta
    cite: {at: "Equation 6.7"}
    procedure: dp/calibration
    params: {sensitivity: 1, epsilon: 0.5, delta: 0}
    refuses: bad-parameter
  - id: dp/composition/100
    cite: {at: "Section 6.1"}
    procedure: dp/composition
    params: {epsilon: 0.001, queries: 100, delta: 1e-6}
    expect: {basic: 0.1, advanced: 0.0526652677142402}
    provenance: The theorem of Dwork, Rothblum and Vadhan, by mpmath.
  - id: dp/composition/10000
    about: A hundred times the queries cost about ten times as much.
    cite: {at: "Section 6.1"}
    procedure: dp/composition
    params: {epsilon: 0.001, queries: 10000, delta: 1e-6}
    expect: {basic: 10.0, advanced: 0.535657178642777}
    provenance: The theorem of Dwork, Rothblum and Vadhan, by mpmath.
  - id: dp/privacy-loss/laplace
    cite: {at: "Theorem 6.1"}
    procedure: dp/privacy-loss
    params: {law: laplace, scale: 10, sensitivity: 1, epsilon: 0.1, at: [-40, 0, 0.25, 1, 40]}
    expect: {loss: [0.1, 0.1, 0.05, -0.1, -0.1], beyond_epsilon: 0.0, delta: 0.0}
  - id: dp/privacy-loss/laplace-understated
    cite: {at: "Equation 6.1"}
    procedure: dp/privacy-loss
    params: {law: laplace, scale: 10, sensitivity: 1, epsilon: 0.05}
    expect: {beyond_epsilon: 0.512345043985834, delta: 0.0246900879716673}
  - id: dp/privacy-loss/gaussian
    about: The chance of a loss beyond epsilon is enough as a delta, and more than is needed.
    cite: {at: "Section 6.1"}
    procedure: dp/privacy-loss
    params: {law: gaussian, scale: 10, sensitivity: 1, epsilon: 0.2, at: [-30, 2]}
    expect: {loss: [0.305, -0.015], beyond_epsilon: 0.0255880595216386, delta: 0.000937445959328599}
  - id: dp/privacy-loss/discrete-laplace
    cite: {at: "Equation 6.10"}
    procedure: dp/privacy-loss
    params: {law: discrete-laplace, scale: 20, sensitivity: 2, epsilon: 0.1, at: [-7, 0, 2, 9]}
    expect: {loss: [0.1, 0.1, -0.1, -0.1], beyond_epsilon: 0.0, delta: 0.0}
  - id: dp/privacy-loss/discrete-laplace-understated
    cite: {at: "Equation 6.1"}
    procedure: dp/privacy-loss
    params: {law: discrete-laplace, scale: 10, sensitivity: 1, epsilon: 0.05}
    expect: {beyond_epsilon: 0.52497918747894, delta: 0.0256035370984955}
  - id: dp/privacy-loss/discrete-gaussian
    about: Within 1% of the continuous mechanism's delta.
    cite: {at: "Equation 6.12"}
    procedure: dp/privacy-loss
    params: {law: discrete-gaussian, scale: 10, sensitivity: 1, epsilon: 0.2}
    expect: {beyond_epsilon: 0.0255396501883607, delta: 0.000939922547345172}
  - id: dp/post-processing/pure
    cite: {at: "Section 6.1"}
    procedure: dp/privacy-loss
    params: {law: discrete-laplace, scale: 10, sensitivity: 1, epsilon: 0.1, modulo: 30}
    expect: {delta: 0.0}
  - id: dp/post-processing/approximate
    about: Releasing only a remainder needs a smaller delta than releasing the output.
    cite: {at: "Section 6.1"}
    procedure: dp/privacy-loss
    params: {law: discrete-laplace, scale: 10, sensitivity: 1, epsilon: 0.05, modulo: 30}
    expect: {beyond_epsilon: 0.39200405245951, delta: 0.0101114541766453}
  - id: dp/floats/lower-half
    cite: {at: "Section 6.3"}
    procedure: dp/floats-between
    params: {from: 0, to: 0.5}
    expect: {binary32: 1056964609, binary64: 4602678819172646913}
    provenance: The layout of IEEE 754, with 2^23 or 2^52 floats in each binade.
  - id: dp/floats/upper-half
    cite: {at: "Section 6.3"}
    procedure: dp/floats-between
    params: {from: 0.5, to: 1}
    expect: {binary32: 8388609, binary64: 4503599627370497}
    provenance: The layout of IEEE 754, with 2^23 or 2^52 floats in each binade.
  - id: dp/floats/integers-to-0
    cite: {at: "Section 6.3"}
    procedure: dp/integers-to-float
    params: {value: 0}
    expect: {integers: 1}
    provenance: Counted with the binary32 rounding of Python's struct module.
  - id: dp/floats/integers-to-0.5
    cite: {at: "Section 6.3"}
    procedure: dp/integers-to-float
    params: {value: 0.5}
    expect: {integers: 193}
    provenance: Counted with the binary32 rounding of Python's struct module.
    erratum: {printed: 257, why: Floats are twice as dense just below 0.5 as just above it.}
  - id: dp/floats/integers-to-0.75
    cite: {at: "Section 6.3"}
    procedure: dp/integers-to-float
    params: {value: 0.75}
    expect: {integers: 257}
    provenance: Counted with the binary32 rounding of Python's struct module.
