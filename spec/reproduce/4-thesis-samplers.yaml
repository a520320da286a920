# Figures as the thesis prints them. Figure 8.6 is a sketch of Algorithm 1.
document: Gerolimetto Fabrello
experiments:
  - id: thesis/figure-8.1
    at: Figure 8.1
    title: OpenDP's uniform layers
    method: sampler-layers
    how: &layers >-
      Each layer of the discrete Laplace sampler at scale 10, against its law. Errors are those of the binomial, normal and
      noncentral chi-square laws. A histogram has draws of its own.
    stands_in: &faulty >-
      For OpenDP 0.14.0, this project's sampler with the faulty division of dashu-ratio 0.4.1, on SplitMix64.
    sizes: &draws [[draws from each layer, 1e6, 1e6]]
    settings:
      variant: dashu-division
      histograms: [{layer: uniform_below, argument: "10", law: uniform, scale: 10}]
    columns: [layer, chi-square, degrees of freedom, p, fits]
    rows:
      - [uniform_bits, 9.04, 9, 0.433, "yes"]
      - [uniform_below, 6.83, 9, 0.654, "yes"]
    notes:
      - is: stand-in
        rows: [uniform_bits]
        columns: [chi-square]
        why: The thesis classes raw values by their last digit, and the trace by their remainder by 120.

  - id: thesis/figure-8.2
    at: Figure 8.2
    title: OpenDP's fair and rational coins
    method: sampler-layers
    how: *layers
    stands_in: *faulty
    sizes: *draws
    settings: &old {variant: dashu-division, histograms: []}
    columns: &coin [layer, success rate, in theory, z, fits]
    rows:
      - [bernoulli_standard, 0.5003, 0.5000, 0.58, "yes"]
      - [bernoulli_rational, 0.1002, 0.1000, 0.66, "yes"]

  - id: thesis/figure-8.3
    at: Figure 8.3
    title: OpenDP's exponential coins
    method: sampler-layers
    how: *layers
    stands_in: *faulty
    sizes: *draws
    settings: *old
    columns: *coin
    rows:
      - [bernoulli_exp1, 0.6696, 0.6643, 11.3, "no"]
      - [bernoulli_exp, 0.6696, 0.6643, 11.3, "no"]
    notes:
      - why: >-
          The thesis puts the fault down to rounding errors. The coins are exact rationals, and the cause is the division.

  - id: thesis/figure-8.4
    at: Figure 8.4
    title: OpenDP's geometric samplers
    method: sampler-layers
    how: *layers
    stands_in: *faulty
    sizes: *draws
    settings:
      variant: dashu-division
      histograms: &geometric
        - {layer: geometric_slow, argument: "1", law: geometric, scale: 1}
        - {layer: geometric_fast, argument: 1/10, law: geometric, scale: 10}
    columns: &counts [layer, mean, z of the mean, chi-square, degrees of freedom, p, fits]
    rows:
      - [geometric_slow, "", 0.96, 15, "", 0.26, "yes"]
      - [geometric_fast, "", 3.99, 1.9e3, "", 0, "no"]
    notes:
      - &pooled
        why: The trace pools the sparse tails. That takes less off a failing chi-square than its sampling error.

  - id: thesis/figure-8.5
    at: Figure 8.5
    title: OpenDP's discrete Laplace noise
    method: sampler-layers
    how: *layers
    stands_in: *faulty
    sizes: *draws
    settings:
      variant: dashu-division
      histograms: &laplace [{layer: discrete_laplace, argument: "10", law: discrete-laplace, scale: 10}]
    columns: &noise [layer, variance, chi-square, degrees of freedom, p, fits]
    rows:
      - [discrete_laplace, "", 2.1e3, "", 0, "no"]
    notes: [*pooled]

  - id: thesis/figure-8.7
    at: Figure 8.7
    title: The exponential coins with Algorithm 1
    method: sampler-layers
    how: *layers
    stands_in: &mended For the author's change to OpenDP, this project's sampler with Algorithm 1, on SplitMix64.
    sizes: *draws
    settings: {variant: taylor, histograms: []}
    columns: *coin
    rows:
      - [bernoulli_exp1, 0.6651, 0.6643, 1.80, "yes"]
      - [bernoulli_exp, 0.6651, 0.6643, 1.80, "yes"]

  - id: thesis/figure-8.8
    at: Figure 8.8
    title: The geometric samplers with Algorithm 1
    method: sampler-layers
    how: *layers
    stands_in: *mended
    sizes: *draws
    settings: {variant: taylor, histograms: *geometric}
    columns: *counts
    rows:
      - [geometric_slow, "", -0.38, 9.74, 13, 0.715, "yes"]
      - [geometric_fast, 9.507, -0.18, 145.5, 138, 0.315, "yes"]
    notes:
      - &cells
        is: stand-in
        columns: [chi-square]
        why: The trace pools the sparse tails, so its chi-squares have other degrees of freedom than the printed ones.

  - id: thesis/figure-8.9
    at: Figure 8.9
    title: The discrete Laplace noise with Algorithm 1
    method: sampler-layers
    how: *layers
    stands_in: *mended
    sizes: *draws
    settings: {variant: taylor, histograms: *laplace}
    columns: *noise
    rows:
      - [discrete_laplace, 199.90, 275.4, 276, 0.499, "yes"]
    notes: [*cells]
