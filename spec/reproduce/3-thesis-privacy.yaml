# Figures as the thesis prints them.
document: Gerolimetto Fabrello
experiments:
  - id: thesis/table-7.1
    at: Table 7.1, with Figure 7.4
    title: The error model, with frozen entropy
    method: repeated-runs
    how: &repeats >-
      Discrete Laplace noise at epsilon = 0.1, by diffprivlib's mapping from bits, drawn again and again. R is a bin's
      propagated error over its spread in the repetitions, in the bins that every repetition fills. The count of bins
      where R is more than 2 sigma from 1 has a Poisson error, and is compared at the published size only.
    stands_in: &two SplitMix64 for REF, and AES-256 CTR_DRBG for CSPRNG.
    sizes: &repetitions [[draws for each answer, 1e6, 1e6], [repetitions, 20, 100]]
    settings: {frozen: true}
    columns: [data, bins, beyond 2 sigma, p, above 2 sigma alone]
    rows:
      - [REF, 181, 9, 0.31, ""]
      - [CSPRNG, 183, 7, 0.59, ""]
    notes:
      - &twice
        why: >-
          At the published size the count here is about twice the printed one, nearly all of it below 1. Each row is within
          its error, but all four lie on one side.
      - &tail
        why: >-
          The exceedance p-values are P[X > k], as the thesis computes them. A valid one is P[X >= k], which is
          greater.

  - id: thesis/table-7.2
    at: Table 7.2, with Figures 7.2 and 7.4
    title: The error model, with independent entropy
    method: repeated-runs
    how: *repeats
    stands_in: *two
    sizes: *repetitions
    settings: {frozen: false}
    columns: [data, bins, beyond 2 sigma, p, above 2 sigma alone]
    rows:
      - [REF, 181, 12, 0.07, ""]
      - [CSPRNG, 183, 9, 0.32, ""]
    notes:
      - *twice
      - *tail

  - id: thesis/table-7.3
    at: Table 7.3
    title: Sign tests, on all bins of width 1
    method: ratio-tests
    how: &ratios >-
      The ratio of two histograms of Laplace noise at epsilon = 0.1, tested as the thesis does. Each figure is the
      mean of 10 runs, with Student's interval for one more, and each p-value their median. MIS has one run.
    stands_in: &sampler >-
      The author's change to diffprivlib is not published. Its continuous Laplace mechanism, rounded, gives the
      printed pattern, and its discrete one does not. The bits are from SplitMix64 for REF and under the
      manipulations, AES-256 CTR_DRBG for CSPRNG, and the board model sipm-miscalibrated for MIS.
    sizes: &draws [[draws for each answer, 1e6, 1e6]]
    settings: {bin_width: 1, central: false, runs: 10}
    columns: [data, bins, positive, sign p, "sign p, log"]
    plot: [positive]
    rows:
      - [REF, 209, 96, 0.2684, 0.8900]
      - [CSPRNG, 213, 98, 0.2729, 0.5836]
      - [MIS, 214, 99, 0.3052, 0.6323]
      - [CLEAR-M4, 102, 84, 2.257e-11, 0.1375]
      - [CLEAR-M8, 170, 115, 4.870e-06, 0.9389]
      - [CLEAR-M16, 203, 106, 0.5746, 0.0170]
      - [CLEAR-M32, 210, 105, 1.0000, 0.3006]
      - [CLEAR-M64, 208, 102, 0.8353, 0.2983]
      - [SET-M4, 333, 99, 9.577e-14, 0.0007]
      - [SET-M8, 236, 81, 1.673e-06, 0.0009]
      - [SET-M16, 225, 78, 4.941e-06, 0.0329]
      - [SET-M32, 222, 95, 0.0372, 0.2539]
      - [SET-M64, 218, 96, 0.0902, 0.2496]
      - [FLIP-M4, 274, 94, 2.266e-07, 0.0611]
      - [FLIP-M8, 213, 87, 0.0091, 0.1001]
      - [FLIP-M16, 209, 87, 0.0185, 0.0269]
      - [FLIP-M32, 218, 89, 0.0081, 0.1549]
      - [FLIP-M64, 213, 102, 0.5837, 0.5836]
      - [ALTERNATE-M4, 153, 64, 0.0520, 0.5178]
      - [ALTERNATE-M8, 202, 87, 0.0572, 0.0092]
      - [ALTERNATE-M16, 212, 91, 0.0462, 0.6307]
      - [ALTERNATE-M32, 217, 99, 0.2217, 0.6838]
      - [ALTERNATE-M64, 212, 107, 0.9453, 0.5365]
      - [CORRELATION-M4, 125, 100, 8.085e-12, 0.5915]
      - [CORRELATION-M8, 208, 112, 0.2983, 1.0000]
      - [CORRELATION-M16, 207, 98, 0.4871, 0.4042]
      - [CORRELATION-M32, 214, 101, 0.4522, 0.9455]
      - [CORRELATION-M64, 210, 93, 0.1123, 0.4478]
    notes:
      - &mis
        is: stand-in
        rows: [MIS]
        why: >-
          MIS is the authors' faulty board. The model was tuned to its min-entropy, so its figures confirm nothing.
      - &script
        is: erratum
        rows: [CORRELATION-M4]
        why: >-
          The printed CORRELATION-M4 comes from the authors' script, which clears the chosen bit in high nibbles. The
          stream here follows the text's rule.
      - &entropy {why: The printed H_min column repeats Tables 3.2 and B.1.}

  - id: thesis/table-7.4
    at: Table 7.4
    title: Sign tests, on the central bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: true, runs: 10}
    columns: [data, bins, positive, sign p, "sign p, log"]
    plot: [positive]
    rows:
      - [REF, 142, 73, 0.8013, 0.9331]
      - [CSPRNG, 145, 66, 0.3190, 0.5065]
      - [MIS, 146, 64, 0.1592, 0.8039]
      - [CLEAR-M4, 69, 59, 1.377e-09, 0.0533]
      - [CLEAR-M8, 116, 80, 5.400e-05, 0.5157]
      - [CLEAR-M16, 138, 79, 0.1055, 0.0333]
      - [CLEAR-M32, 143, 79, 0.2416, 0.0944]
      - [CLEAR-M64, 141, 74, 0.6135, 0.1296]
      - [SET-M4, 226, 55, 4.900e-15, 0.0139]
      - [SET-M8, 160, 53, 2.361e-05, 0.0091]
      - [SET-M16, 153, 51, 4.554e-05, 0.0753]
      - [SET-M32, 151, 69, 0.3288, 0.4158]
      - [SET-M64, 148, 69, 0.4595, 0.4594]
      - [FLIP-M4, 186, 55, 2.462e-08, 0.1236]
      - [FLIP-M8, 145, 54, 0.0027, 0.0967]
      - [FLIP-M16, 142, 55, 0.0090, 0.4501]
      - [FLIP-M32, 148, 66, 0.2174, 0.2176]
      - [FLIP-M64, 145, 77, 0.5066, 0.5065]
      - [ALTERNATE-M4, 104, 37, 0.0042, 0.6239]
      - [ALTERNATE-M8, 137, 58, 0.0871, 0.3053]
      - [ALTERNATE-M16, 144, 68, 0.5598, 0.8026]
      - [ALTERNATE-M32, 148, 73, 0.9345, 0.6811]
      - [ALTERNATE-M64, 144, 76, 0.5598, 0.5597]
      - [CORRELATION-M4, 85, 76, 2.405e-14, 0.8284]
      - [CORRELATION-M8, 141, 82, 0.0635, 0.2384]
      - [CORRELATION-M16, 141, 70, 1.0000, 0.8662]
      - [CORRELATION-M32, 146, 68, 0.4565, 0.8039]
      - [CORRELATION-M64, 143, 71, 1.0000, 0.4030]
    notes:
      - *mis
      - *script
      - *entropy

  - id: thesis/table-7.5
    at: Table 7.5
    title: Exceedances of the baselines, on all bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [REF, 0.306, 0.603, 0.660, 0.067, 0.056, 0.245]
      - [CSPRNG, 0.300, 0.673, 0.443, 0.070, 0.035, 0.175]
      - [MIS, 0.308, 0.578, 0.349, 0.051, 0.270, 0.642]
    notes:
      - *mis
      - *tail

  - id: thesis/table-7.6
    at: Table 7.6
    title: Exceedances under CLEAR, on all bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [CLEAR-M4, 0.696, 9.93e-16, 9.50e-19, 0.441, 3.56e-34, 6.05e-33]
      - [CLEAR-M8, 0.353, 0.140, 0.059, 0.147, 6.80e-08, 1.70e-08]
      - [CLEAR-M16, 0.291, 0.769, 0.813, 0.099, 4.28e-04, 0.046]
      - [CLEAR-M32, 0.338, 0.234, 0.192, 0.105, 1.01e-04, 0.058]
      - [CLEAR-M64, 0.312, 0.526, 0.526, 0.067, 0.054, 0.608]
    notes:
      - *tail

  - id: thesis/table-7.7
    at: Table 7.7
    title: Exceedances under SET, on all bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [SET-M4, 0.471, 1.68e-09, 4.24e-10, 0.258, 1.25e-40, 4.74e-33]
      - [SET-M8, 0.407, 0.002, 2.31e-04, 0.174, 4.42e-14, 9.62e-10]
      - [SET-M16, 0.360, 0.075, 0.097, 0.107, 4.08e-05, 0.002]
      - [SET-M32, 0.338, 0.232, 0.232, 0.099, 2.30e-04, 0.214]
      - [SET-M64, 0.344, 0.178, 0.068, 0.064, 0.075, 0.535]
    notes:
      - *tail

  - id: thesis/table-7.8
    at: Table 7.8
    title: Exceedances under FLIP, on all bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [FLIP-M4, 0.409, 5.73e-04, 8.86e-05, 0.197, 1.98e-20, 3.00e-16]
      - [FLIP-M8, 0.347, 0.154, 0.041, 0.117, 5.47e-06, 0.004]
      - [FLIP-M16, 0.330, 0.316, 0.370, 0.086, 0.003, 0.159]
      - [FLIP-M32, 0.330, 0.312, 0.218, 0.073, 0.023, 0.196]
      - [FLIP-M64, 0.315, 0.502, 0.331, 0.056, 0.175, 0.636]
    notes:
      - *tail

  - id: thesis/table-7.9
    at: Table 7.9
    title: Exceedances under ALTERNATE, on all bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [ALTERNATE-M4, 0.386, 0.030, 0.005, 0.183, 7.03e-11, 1.63e-09]
      - [ALTERNATE-M8, 0.386, 0.016, 0.132, 0.074, 0.023, 0.315]
      - [ALTERNATE-M16, 0.255, 0.972, 0.996, 0.061, 0.106, 0.372]
      - [ALTERNATE-M32, 0.304, 0.631, 0.517, 0.088, 0.002, 0.041]
      - [ALTERNATE-M64, 0.349, 0.143, 0.050, 0.075, 0.018, 0.372]
    notes:
      - *tail

  - id: thesis/table-7.10
    at: Table 7.10
    title: Exceedances under CORRELATION, on all bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [CORRELATION-M4, 0.608, 6.61e-12, 7.49e-10, 0.344, 2.76e-27, 3.63e-23]
      - [CORRELATION-M8, 0.293, 0.747, 0.898, 0.087, 0.003, 0.349]
      - [CORRELATION-M16, 0.329, 0.334, 0.390, 0.072, 0.028, 0.343]
      - [CORRELATION-M32, 0.294, 0.739, 0.635, 0.047, 0.383, 0.761]
      - [CORRELATION-M64, 0.324, 0.388, 0.445, 0.057, 0.163, 0.250]
    notes:
      - *script
      - *tail

  - id: thesis/table-7.11
    at: Table 7.11
    title: Chi-square fits, on all bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: false, runs: 10}
    columns: [data, reduced chi-square, p, "reduced chi-square, log", "p, log"]
    plot: ["reduced chi-square, log"]
    rows:
      - [REF, 1.193, 0.027, 0.978, 0.579]
      - [CSPRNG, 1.156, 0.059, 1.108, 0.134]
      - [MIS, 1.086, 0.185, 1.066, 0.243]
      - [CLEAR-M4, 9.903, 0.000, 9.987, 0.000]
      - [CLEAR-M8, 2.789, 0.000, 2.812, 0.000]
      - [CLEAR-M16, 1.691, 0.000, 1.286, 0.004]
      - [CLEAR-M32, 1.550, 0.000, 1.134, 0.089]
      - [CLEAR-M64, 1.598, 0.000, 1.092, 0.174]
      - [SET-M4, 14.410, 0.000, 12.391, 0.000]
      - [SET-M8, 5.936, 0.000, 5.305, 0.000]
      - [SET-M16, 3.203, 0.000, 2.740, 0.000]
      - [SET-M32, 1.817, 0.000, 1.548, 0.000]
      - [SET-M64, 1.487, 0.000, 1.227, 0.012]
      - [FLIP-M4, 13.325, 0.000, 11.183, 0.000]
      - [FLIP-M8, 3.220, 0.000, 2.849, 0.000]
      - [FLIP-M16, 1.805, 0.000, 1.595, 0.000]
      - [FLIP-M32, 1.404, 0.000, 1.171, 0.043]
      - [FLIP-M64, 1.369, 0.000, 1.089, 0.177]
      - [ALTERNATE-M4, 10.230, 0.000, 9.213, 0.000]
      - [ALTERNATE-M8, 2.582, 0.000, 2.176, 0.000]
      - [ALTERNATE-M16, 1.363, 0.000, 1.193, 0.029]
      - [ALTERNATE-M32, 1.390, 0.000, 1.163, 0.050]
      - [ALTERNATE-M64, 1.708, 0.000, 1.246, 0.009]
      - [CORRELATION-M4, 16.830, 0.000, 18.549, 0.000]
      - [CORRELATION-M8, 1.524, 0.000, 1.291, 0.003]
      - [CORRELATION-M16, 1.223, 0.016, 1.012, 0.439]
      - [CORRELATION-M32, 1.103, 0.145, 0.983, 0.557]
      - [CORRELATION-M64, 1.186, 0.034, 1.049, 0.300]
    notes:
      - *mis
      - *script

  - id: thesis/table-7.12
    at: Table 7.12
    title: Chi-square fits, on the central bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: true, runs: 10}
    columns: [data, reduced chi-square, p, "reduced chi-square, log", "p, log"]
    plot: ["reduced chi-square, log"]
    rows:
      - [REF, 1.164, 0.084, 1.128, 0.136]
      - [CSPRNG, 1.320, 0.006, 1.318, 0.006]
      - [MIS, 1.174, 0.074, 1.149, 0.105]
      - [CLEAR-M4, 13.857, 0.000, 14.153, 0.000]
      - [CLEAR-M8, 3.679, 0.000, 3.804, 0.000]
      - [CLEAR-M16, 1.581, 0.000, 1.541, 0.000]
      - [CLEAR-M32, 1.276, 0.014, 1.261, 0.019]
      - [CLEAR-M64, 1.249, 0.024, 1.185, 0.067]
      - [SET-M4, 20.308, 0.000, 17.786, 0.000]
      - [SET-M8, 7.965, 0.000, 7.389, 0.000]
      - [SET-M16, 3.867, 0.000, 3.700, 0.000]
      - [SET-M32, 2.030, 0.000, 1.936, 0.000]
      - [SET-M64, 1.531, 0.000, 1.495, 0.000]
      - [FLIP-M4, 18.704, 0.000, 16.126, 0.000]
      - [FLIP-M8, 3.951, 0.000, 3.713, 0.000]
      - [FLIP-M16, 1.991, 0.000, 1.951, 0.000]
      - [FLIP-M32, 1.344, 0.003, 1.315, 0.006]
      - [FLIP-M64, 1.329, 0.005, 1.319, 0.006]
      - [ALTERNATE-M4, 14.514, 0.000, 13.159, 0.000]
      - [ALTERNATE-M8, 2.946, 0.000, 2.780, 0.000]
      - [ALTERNATE-M16, 1.429, 0.001, 1.406, 0.001]
      - [ALTERNATE-M32, 1.395, 0.001, 1.347, 0.003]
      - [ALTERNATE-M64, 1.445, 0.000, 1.387, 0.001]
      - [CORRELATION-M4, 24.241, 0.000, 26.956, 0.000]
      - [CORRELATION-M8, 1.587, 0.000, 1.564, 0.000]
      - [CORRELATION-M16, 1.094, 0.211, 1.108, 0.179]
      - [CORRELATION-M32, 1.162, 0.087, 1.141, 0.117]
      - [CORRELATION-M64, 1.189, 0.061, 1.157, 0.096]
    notes:
      - *mis
      - *script

  - id: thesis/table-C.1
    at: Table C.1
    title: Sign tests, on all bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: false, runs: 10}
    columns: [data, bins, positive, sign p, "sign p, log"]
    plot: [positive]
    rows:
      - [REF, 48, 18, 0.1114, 0.8854]
      - [CSPRNG, 49, 18, 0.0854, 0.5682]
      - [MIS, 50, 21, 0.3222, 0.6718]
      - [CLEAR-M4, 21, 18, 0.0015, 0.3833]
      - [CLEAR-M8, 37, 30, 0.0002, 0.3240]
      - [CLEAR-M16, 46, 27, 0.3020, 0.1038]
      - [CLEAR-M32, 47, 25, 0.7709, 0.5601]
      - [CLEAR-M64, 46, 23, 1.0000, 0.8830]
      - [SET-M4, 74, 14, 0, 0.0474]
      - [SET-M8, 52, 13, 0.0004, 0.2116]
      - [SET-M16, 50, 14, 0.0026, 0.3222]
      - [SET-M32, 49, 17, 0.0444, 0.1524]
      - [SET-M64, 48, 14, 0.0055, 0.8854]
      - [FLIP-M4, 64, 15, 0, 0.1686]
      - [FLIP-M8, 48, 16, 0.0293, 0.1934]
      - [FLIP-M16, 47, 14, 0.0079, 0.3817]
      - [FLIP-M32, 49, 18, 0.0854, 0.0854]
      - [FLIP-M64, 47, 18, 0.1439, 0.7709]
      - [ALTERNATE-M4, 32, 12, 0.2153, 1.0000]
      - [ALTERNATE-M8, 45, 18, 0.2327, 0.0725]
      - [ALTERNATE-M16, 48, 23, 0.8854, 0.8854]
      - [ALTERNATE-M32, 48, 15, 0.0133, 1.0000]
      - [ALTERNATE-M64, 47, 20, 0.3817, 1.0000]
      - [CORRELATION-M4, 28, 26, 0, 0.3449]
      - [CORRELATION-M8, 48, 25, 0.8854, 0.3123]
      - [CORRELATION-M16, 48, 20, 0.3123, 0.6655]
      - [CORRELATION-M32, 47, 21, 0.5601, 0.7709]
      - [CORRELATION-M64, 48, 20, 0.3123, 0.8854]
    notes:
      - *mis
      - *script
      - *entropy

  - id: thesis/table-C.2
    at: Table C.2
    title: Sign tests, on the central bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: true, runs: 10}
    columns: [data, bins, positive, sign p, "sign p, log"]
    plot: [positive]
    rows:
      - [REF, 33, 12, 0.1628, 1.0000]
      - [CSPRNG, 33, 12, 0.1628, 0.4869]
      - [MIS, 34, 14, 0.3915, 0.6076]
      - [CLEAR-M4, 14, 12, 0.0129, 0.4240]
      - [CLEAR-M8, 25, 20, 0.0041, 1.0000]
      - [CLEAR-M16, 31, 19, 0.2810, 0.7201]
      - [CLEAR-M32, 32, 16, 1.0000, 0.5966]
      - [CLEAR-M64, 31, 15, 1.0000, 1.0000]
      - [SET-M4, 50, 6, 0, 0.1189]
      - [SET-M8, 35, 8, 0.0019, 1.0000]
      - [SET-M16, 34, 8, 0.0029, 1.0000]
      - [SET-M32, 33, 11, 0.0801, 0.2962]
      - [SET-M64, 33, 9, 0.0135, 0.7283]
      - [FLIP-M4, 44, 8, 0, 0.2912]
      - [FLIP-M8, 33, 9, 0.0135, 0.2962]
      - [FLIP-M16, 32, 8, 0.0070, 1.0000]
      - [FLIP-M32, 33, 13, 0.2962, 0.2962]
      - [FLIP-M64, 32, 12, 0.2153, 1.0000]
      - [ALTERNATE-M4, 22, 6, 0.0525, 1.0000]
      - [ALTERNATE-M8, 31, 12, 0.2810, 0.4731]
      - [ALTERNATE-M16, 33, 15, 0.7283, 1.0000]
      - [ALTERNATE-M32, 33, 10, 0.0351, 1.0000]
      - [ALTERNATE-M64, 32, 13, 0.3771, 0.8601]
      - [CORRELATION-M4, 19, 18, 7.629e-05, 1.0000]
      - [CORRELATION-M8, 33, 18, 0.7283, 0.2962]
      - [CORRELATION-M16, 33, 14, 0.4869, 1.0000]
      - [CORRELATION-M32, 32, 10, 0.0501, 1.0000]
      - [CORRELATION-M64, 33, 12, 0.1628, 1.0000]
    notes:
      - *mis
      - *script
      - *entropy

  - id: thesis/table-D.1
    at: Table D.1
    title: Exceedances of the baselines, on the central bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [REF, 0.331, 0.327, 0.394, 0.070, 0.060, 0.114]
      - [CSPRNG, 0.352, 0.164, 0.210, 0.076, 0.034, 0.016]
      - [MIS, 0.329, 0.346, 0.483, 0.062, 0.130, 0.347]
    notes:
      - *mis
      - *tail

  - id: thesis/table-D.2
    at: Table D.2
    title: Exceedances under CLEAR, on the central bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [CLEAR-M4, 0.812, 3.84e-18, 3.13e-20, 0.594, 1.42e-38, 1.42e-38]
      - [CLEAR-M8, 0.431, 0.004, 0.004, 0.198, 4.55e-10, 1.31e-11]
      - [CLEAR-M16, 0.319, 0.444, 0.373, 0.094, 0.004, 0.011]
      - [CLEAR-M32, 0.364, 0.101, 0.101, 0.091, 0.006, 0.006]
      - [CLEAR-M64, 0.348, 0.194, 0.246, 0.057, 0.194, 0.313]
    notes:
      - *tail

  - id: thesis/table-D.3
    at: Table D.3
    title: Exceedances under SET, on the central bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [SET-M4, 0.575, 4.29e-16, 4.64e-17, 0.332, 2.75e-44, 2.75e-44]
      - [SET-M8, 0.456, 8.73e-05, 8.73e-05, 0.200, 3.06e-13, 1.67e-12]
      - [SET-M16, 0.399, 0.013, 0.013, 0.118, 7.45e-05, 7.45e-05]
      - [SET-M32, 0.377, 0.049, 0.049, 0.093, 0.004, 0.044]
      - [SET-M64, 0.412, 0.006, 0.004, 0.054, 0.233, 0.233]
    notes:
      - *tail

  - id: thesis/table-D.4
    at: Table D.4
    title: Exceedances under FLIP, on the central bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [FLIP-M4, 0.505, 3.48e-08, 3.48e-08, 0.258, 8.57e-24, 4.66e-22]
      - [FLIP-M8, 0.372, 0.067, 0.092, 0.131, 1.04e-05, 3.47e-04]
      - [FLIP-M16, 0.324, 0.394, 0.265, 0.085, 0.013, 0.029]
      - [FLIP-M32, 0.338, 0.264, 0.164, 0.054, 0.233, 0.139]
      - [FLIP-M64, 0.379, 0.047, 0.047, 0.048, 0.340, 0.340]
    notes:
      - *tail

  - id: thesis/table-D.5
    at: Table D.5
    title: Exceedances under ALTERNATE, on the central bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [ALTERNATE-M4, 0.452, 0.001, 3.71e-04, 0.231, 6.17e-12, 6.17e-12]
      - [ALTERNATE-M8, 0.372, 0.072, 0.100, 0.051, 0.286, 0.173]
      - [ALTERNATE-M16, 0.278, 0.823, 0.903, 0.056, 0.211, 0.211]
      - [ALTERNATE-M32, 0.331, 0.324, 0.264, 0.088, 0.008, 0.008]
      - [ALTERNATE-M64, 0.375, 0.059, 0.041, 0.056, 0.211, 0.333]
    notes:
      - *tail

  - id: thesis/table-D.6
    at: Table D.6
    title: Exceedances under CORRELATION, on the central bins of width 1
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 1, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [CORRELATION-M4, 0.741, 2.10e-16, 1.33e-15, 0.471, 4.09e-32, 7.84e-31]
      - [CORRELATION-M8, 0.319, 0.441, 0.719, 0.071, 0.058, 0.058]
      - [CORRELATION-M16, 0.362, 0.112, 0.194, 0.064, 0.110, 0.194]
      - [CORRELATION-M32, 0.336, 0.284, 0.228, 0.048, 0.347, 0.498]
      - [CORRELATION-M64, 0.357, 0.136, 0.178, 0.056, 0.205, 0.205]
    notes:
      - *script
      - *tail

  - id: thesis/table-D.7
    at: Table D.7
    title: Exceedances of the baselines, on all bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [REF, 0.354, 0.238, 0.095, 0.062, 0.174, 0.374]
      - [CSPRNG, 0.184, 0.972, 0.972, 0.041, 0.387, 0.387]
      - [MIS, 0.400, 0.082, 0.082, 0.000, 0.903, 0.903]
    notes:
      - *mis
      - *tail

  - id: thesis/table-D.8
    at: Table D.8
    title: Exceedances under CLEAR, on all bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [CLEAR-M4, 0.810, 4.85e-07, 4.85e-07, 0.714, 5.52e-18, 7.71e-20]
      - [CLEAR-M8, 0.541, 0.001, 0.001, 0.297, 5.01e-08, 4.91e-07]
      - [CLEAR-M16, 0.326, 0.381, 0.504, 0.109, 0.017, 0.057]
      - [CLEAR-M32, 0.277, 0.665, 0.773, 0.085, 0.062, 0.165]
      - [CLEAR-M64, 0.304, 0.504, 0.837, 0.000, 0.883, 0.883]
    notes:
      - *tail

  - id: thesis/table-D.9
    at: Table D.9
    title: Exceedances under SET, on all bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [SET-M4, 0.595, 2.52e-07, 7.23e-08, 0.351, 8.35e-18, 9.91e-17]
      - [SET-M8, 0.596, 9.36e-06, 2.89e-04, 0.250, 5.58e-08, 2.95e-06]
      - [SET-M16, 0.420, 0.046, 0.046, 0.200, 1.24e-05, 3.83e-04]
      - [SET-M32, 0.429, 0.037, 0.037, 0.082, 0.071, 0.387]
      - [SET-M64, 0.292, 0.582, 0.341, 0.083, 0.066, 0.174]
    notes:
      - *tail

  - id: thesis/table-D.10
    at: Table D.10
    title: Exceedances under FLIP, on all bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [FLIP-M4, 0.422, 0.029, 0.004, 0.234, 2.03e-08, 2.03e-08]
      - [FLIP-M8, 0.417, 0.054, 0.095, 0.229, 1.18e-06, 2.79e-04]
      - [FLIP-M16, 0.447, 0.022, 0.043, 0.170, 2.36e-04, 0.019]
      - [FLIP-M32, 0.327, 0.379, 0.271, 0.061, 0.183, 0.183]
      - [FLIP-M64, 0.191, 0.959, 0.959, 0.064, 0.165, 0.165]
    notes:
      - *tail

  - id: thesis/table-D.11
    at: Table D.11
    title: Exceedances under ALTERNATE, on all bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [ALTERNATE-M4, 0.531, 0.004, 0.004, 0.250, 9.01e-06, 9.01e-06]
      - [ALTERNATE-M8, 0.533, 8.04e-04, 0.005, 0.133, 0.004, 0.147]
      - [ALTERNATE-M16, 0.438, 0.028, 0.054, 0.104, 0.021, 0.174]
      - [ALTERNATE-M32, 0.292, 0.582, 0.699, 0.021, 0.648, 0.648]
      - [ALTERNATE-M64, 0.319, 0.420, 0.305, 0.064, 0.165, 0.362]
    notes:
      - *tail

  - id: thesis/table-D.12
    at: Table D.12
    title: Exceedances under CORRELATION, on all bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: false, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [CORRELATION-M4, 0.679, 1.89e-05, 1.89e-05, 0.429, 7.03e-11, 7.03e-11]
      - [CORRELATION-M8, 0.333, 0.341, 0.699, 0.104, 0.021, 0.021]
      - [CORRELATION-M16, 0.208, 0.933, 0.878, 0.000, 0.893, 0.893]
      - [CORRELATION-M32, 0.340, 0.305, 0.305, 0.000, 0.888, 0.888]
      - [CORRELATION-M64, 0.188, 0.966, 0.878, 0.042, 0.374, 0.648]
    notes:
      - *script
      - *tail

  - id: thesis/table-D.13
    at: Table D.13
    title: Exceedances of the baselines, on the central bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [REF, 0.424, 0.069, 0.069, 0.061, 0.189, 0.189]
      - [CSPRNG, 0.212, 0.868, 0.868, 0.061, 0.189, 0.189]
      - [MIS, 0.471, 0.020, 0.020, 0.000, 0.795, 0.795]
    notes:
      - *mis
      - *tail

  - id: thesis/table-D.14
    at: Table D.14
    title: Exceedances under CLEAR, on the central bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [CLEAR-M4, 0.929, 1.05e-07, 1.05e-07, 0.929, 1.63e-19, 1.63e-19]
      - [CLEAR-M8, 0.560, 0.003, 0.003, 0.320, 8.77e-07, 8.77e-07]
      - [CLEAR-M16, 0.387, 0.152, 0.152, 0.161, 0.002, 0.012]
      - [CLEAR-M32, 0.281, 0.589, 0.589, 0.094, 0.056, 0.056]
      - [CLEAR-M64, 0.355, 0.256, 0.690, 0.000, 0.764, 0.764]
    notes:
      - *tail

  - id: thesis/table-D.15
    at: Table D.15
    title: Exceedances under SET, on the central bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [SET-M4, 0.780, 2.92e-12, 2.32e-11, 0.500, 5.33e-22, 1.17e-20]
      - [SET-M8, 0.629, 3.77e-05, 3.77e-05, 0.286, 2.61e-07, 2.61e-07]
      - [SET-M16, 0.441, 0.044, 0.020, 0.235, 1.55e-05, 1.55e-05]
      - [SET-M32, 0.485, 0.014, 0.014, 0.061, 0.189, 0.189]
      - [SET-M64, 0.364, 0.221, 0.221, 0.091, 0.061, 0.061]
    notes:
      - *tail

  - id: thesis/table-D.16
    at: Table D.16
    title: Exceedances under FLIP, on the central bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [FLIP-M4, 0.591, 4.98e-05, 4.98e-05, 0.341, 4.14e-11, 4.14e-11]
      - [FLIP-M8, 0.394, 0.130, 0.221, 0.212, 9.15e-05, 9.15e-05]
      - [FLIP-M16, 0.406, 0.104, 0.104, 0.094, 0.056, 0.056]
      - [FLIP-M32, 0.273, 0.634, 0.634, 0.030, 0.447, 0.189]
      - [FLIP-M64, 0.188, 0.922, 0.922, 0.062, 0.177, 0.056]
    notes:
      - *tail

  - id: thesis/table-D.17
    at: Table D.17
    title: Exceedances under ALTERNATE, on the central bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [ALTERNATE-M4, 0.636, 4.87e-04, 4.87e-04, 0.318, 3.30e-06, 3.30e-06]
      - [ALTERNATE-M8, 0.516, 0.006, 0.006, 0.065, 0.166, 0.166]
      - [ALTERNATE-M16, 0.394, 0.130, 0.130, 0.030, 0.447, 0.447]
      - [ALTERNATE-M32, 0.303, 0.487, 0.487, 0.000, 0.785, 0.785]
      - [ALTERNATE-M64, 0.375, 0.185, 0.185, 0.062, 0.177, 0.177]
    notes:
      - *tail

  - id: thesis/table-D.18
    at: Table D.18
    title: Exceedances under CORRELATION, on the central bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: true, runs: 10}
    columns: [data, beyond 1 sigma, p1, "p1, log", beyond 2 sigma, p2, "p2, log"]
    rows:
      - [CORRELATION-M4, 0.842, 2.81e-07, 2.81e-07, 0.579, 2.94e-12, 2.94e-12]
      - [CORRELATION-M8, 0.364, 0.221, 0.221, 0.121, 0.016, 0.016]
      - [CORRELATION-M16, 0.242, 0.766, 0.766, 0.000, 0.785, 0.785]
      - [CORRELATION-M32, 0.406, 0.104, 0.053, 0.000, 0.775, 0.775]
      - [CORRELATION-M64, 0.242, 0.766, 0.766, 0.030, 0.447, 0.447]
    notes:
      - *script
      - *tail

  - id: thesis/table-E.1
    at: Table E.1
    title: Chi-square fits, on all bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: false, runs: 10}
    columns: [data, reduced chi-square, p, "reduced chi-square, log", "p, log"]
    plot: ["reduced chi-square, log"]
    rows:
      - [REF, 1.173, 0.193, 1.092, 0.306]
      - [CSPRNG, 0.677, 0.959, 0.733, 0.918]
      - [MIS, 0.976, 0.522, 1.018, 0.438]
      - [CLEAR-M4, 33.276, 0.000, 34.088, 0.000]
      - [CLEAR-M8, 8.782, 0.000, 8.874, 0.000]
      - [CLEAR-M16, 2.895, 0.000, 2.848, 0.000]
      - [CLEAR-M32, 1.916, 0.000, 1.230, 0.134]
      - [CLEAR-M64, 0.876, 0.710, 0.850, 0.754]
      - [SET-M4, 49.968, 0.000, 44.425, 0.000]
      - [SET-M8, 21.422, 0.000, 19.581, 0.000]
      - [SET-M16, 8.106, 0.000, 7.653, 0.000]
      - [SET-M32, 2.557, 0.000, 2.350, 0.000]
      - [SET-M64, 1.341, 0.058, 1.212, 0.149]
      - [FLIP-M4, 45.487, 0.000, 40.189, 0.000]
      - [FLIP-M8, 9.167, 0.000, 8.421, 0.000]
      - [FLIP-M16, 4.057, 0.000, 3.159, 0.000]
      - [FLIP-M32, 1.675, 0.002, 1.132, 0.244]
      - [FLIP-M64, 0.905, 0.658, 0.878, 0.708]
      - [ALTERNATE-M4, 30.307, 0.000, 28.283, 0.000]
      - [ALTERNATE-M8, 5.715, 0.000, 4.855, 0.000]
      - [ALTERNATE-M16, 2.284, 0.000, 1.635, 0.004]
      - [ALTERNATE-M32, 1.956, 0.000, 0.805, 0.830]
      - [ALTERNATE-M64, 1.103, 0.290, 0.919, 0.630]
      - [CORRELATION-M4, 66.579, 0.000, 73.590, 0.000]
      - [CORRELATION-M8, 2.925, 0.000, 2.802, 0.000]
      - [CORRELATION-M16, 0.725, 0.923, 0.770, 0.876]
      - [CORRELATION-M32, 0.889, 0.688, 0.909, 0.649]
      - [CORRELATION-M64, 1.213, 0.148, 0.761, 0.887]
    notes:
      - *mis
      - *script

  - id: thesis/table-E.2
    at: Table E.2
    title: Chi-square fits, on the central bins of width 5
    method: ratio-tests
    how: *ratios
    stands_in: *sampler
    sizes: *draws
    settings: {bin_width: 5, central: true, runs: 10}
    columns: [data, reduced chi-square, p, "reduced chi-square, log", "p, log"]
    plot: ["reduced chi-square, log"]
    rows:
      - [REF, 1.303, 0.114, 1.262, 0.144]
      - [CSPRNG, 0.783, 0.808, 0.786, 0.804]
      - [MIS, 1.008, 0.455, 1.017, 0.439]
      - [CLEAR-M4, 47.982, 0.000, 49.034, 0.000]
      - [CLEAR-M8, 11.914, 0.000, 12.299, 0.000]
      - [CLEAR-M16, 3.860, 0.000, 3.910, 0.000]
      - [CLEAR-M32, 1.451, 0.048, 1.456, 0.046]
      - [CLEAR-M64, 0.941, 0.560, 0.935, 0.570]
      - [SET-M4, 73.426, 0.000, 65.256, 0.000]
      - [SET-M8, 30.805, 0.000, 28.462, 0.000]
      - [SET-M16, 11.297, 0.000, 10.819, 0.000]
      - [SET-M32, 3.111, 0.000, 3.043, 0.000]
      - [SET-M64, 1.505, 0.031, 1.492, 0.034]
      - [FLIP-M4, 65.966, 0.000, 58.259, 0.000]
      - [FLIP-M8, 12.221, 0.000, 11.612, 0.000]
      - [FLIP-M16, 4.017, 0.000, 3.932, 0.000]
      - [FLIP-M32, 1.058, 0.377, 1.091, 0.329]
      - [FLIP-M64, 1.007, 0.455, 1.004, 0.461]
      - [ALTERNATE-M4, 43.577, 0.000, 40.485, 0.000]
      - [ALTERNATE-M8, 6.681, 0.000, 6.430, 0.000]
      - [ALTERNATE-M16, 1.742, 0.005, 1.703, 0.007]
      - [ALTERNATE-M32, 0.822, 0.754, 0.820, 0.757]
      - [ALTERNATE-M64, 1.044, 0.399, 1.031, 0.418]
      - [CORRELATION-M4, 97.286, 0.000, 107.862, 0.000]
      - [CORRELATION-M8, 4.106, 0.000, 3.958, 0.000]
      - [CORRELATION-M16, 0.805, 0.778, 0.809, 0.773]
      - [CORRELATION-M32, 1.044, 0.399, 1.011, 0.449]
      - [CORRELATION-M64, 0.862, 0.693, 0.845, 0.720]
    notes:
      - *mis
      - *script
