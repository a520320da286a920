# The paper's figures are plots, so what is printed here is what its text says of them.
document: Althoff and Kastner
experiments:
  - id: quantile/figure-1
    at: Figure 1
    title: The CDF that Algorithms 1 and 2 learn
    method: learnt-cdf
    how: >-
      Eight points with lambda = 10^-2 and zeta = 10^-4, averaged once they have settled. A step is the rise in level from
      one point to the next. Algorithm 2 moves its end points too, which the printed loop leaves at their start.
    stands_in: 600,000 standard normal values, for a stream whose law and length are not stated.
    settings: {samples: 600000}
    columns: [algorithm, denser in the tails, tail step over middle step, farthest from the CDF]
    rows:
      - [Algorithm 1, "no", "", ""]
      - [Algorithm 2, "yes", "", ""]

  - id: quantile/figure-2
    at: Figure 2
    title: Equation 6 beside the classical tests
    method: classical-tests
    how: >-
      41 samples of growing bias for each law, with n = 6 and lambda = 10^-4. The paper says that its p-value closely
      follows the other two, and prints no figure for it. The table has the correlation of their logarithms. Equation 5 takes
      the drift with its sign.
    stands_in: Biases of our own, since the paper does not state its own.
    sizes: [[samples, 3000, 3000]]
    settings:
      normal(0,1000): {biased: "normal(x,1000)", from: 0, to: 200}
      beta(2,10): {biased: "beta(x,10)", from: 2, to: 2.4}
      poisson(4): {biased: "poisson(x)", from: 4, to: 4.4}
    columns: [null law, with Kolmogorov-Smirnov, with Anderson-Darling]
    rows:
      - ["normal(0,1000)", "", ""]
      - ["beta(2,10)", "", ""]
      - ["poisson(4)", "", ""]

  - id: quantile/figure-6
    at: Figure 6
    title: Three generators under the monitor
    method: generators
    how: Table 4's generators through Equation 9, with n = 6, a look every 1,000 samples and theta = 2^-40.
    stands_in: >-
      The seed 1, whatever --seed says, lambda = 10^-4, and one shift of the LFSR for each output. The paper states none
      of them, and from most other seeds the LFSR passes.
    sizes: [[samples, 3e6, 3e6]]
    columns: [generator, rejected, samples read]
    rows:
      - [twister, "no", ""]
      - [lfsr, "yes", ""]
      - [bigmod, "yes", ""]
      - [bigmod-double, "", ""]
    notes:
      - is: erratum
        rows: [bigmod]
        why: >-
          BigMod's multiplier is a primitive root, so exact arithmetic gives every value once. With the product rounded to
          a double, as in bigmod-double, it falls into a short cycle: a likely cause of the printed rejection.
