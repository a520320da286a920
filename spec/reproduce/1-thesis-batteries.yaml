# Figures as the thesis prints them.
document: Gerolimetto Fabrello
experiments:
  - id: thesis/table-3.1
    at: Table 3.1
    title: Battery failures under ALTERNATE, FLIP and CORRELATION
    method: battery-failures
    how: &batteries >-
      SP 800-22 and Rabbit on each file, as a mean over the files, then Crush and Alphabit on the whole set, all by
      the p-values that NIST's tool and TestU01 print. Counts grow with the data, so they are compared at the
      published size only, with a binomial error. On 10^8 bits two of Crush's 96 tests fit. A sound set's grade is a
      matter of chance, so any two grades above DISCARDED agree.
    stands_in: &sources >-
      SplitMix64 for REF and under the manipulations, AES-256 CTR_DRBG for CSPRNG, and the board model
      sipm-miscalibrated for MIS.
    sizes: &set [[files, 1, 20], [bits in a file, 1e8, 2097024000]]
    columns: [data, SP 800-22 bad, SP 800-22 marginal, Rabbit, Crush, Alphabit, grade]
    plot: [Rabbit, Alphabit]
    rows:
      - [REF, 0.00, 0.35, 0.25, 1, 0, SILVER]
      - [CSPRNG, 0.20, 0.30, 0.10, 3, 0, SILVER]
      - [MIS, 3.05, 0.35, 11.40, 257, 12, DISCARDED]
      - [ALTERNATE-M4, 154.00, 0.00, 34.40, 1149, 17, DISCARDED]
      - [ALTERNATE-M8, 144.15, 2.55, 33.15, 1000, 17, DISCARDED]
      - [ALTERNATE-M16, 116.95, 11.40, 30.70, 935, 17, DISCARDED]
      - [ALTERNATE-M32, 57.30, 14.95, 27.60, 600, 17, DISCARDED]
      - [ALTERNATE-M64, 12.15, 8.00, 23.65, 350, 17, DISCARDED]
      - [FLIP-M4, 146.45, 0.00, 30.60, 1043, 17, DISCARDED]
      - [FLIP-M8, 160.00, 0.00, 30.65, 855, 17, DISCARDED]
      - [FLIP-M16, 144.20, 1.55, 31.00, 798, 17, DISCARDED]
      - [FLIP-M32, 100.80, 8.90, 30.00, 494, 17, DISCARDED]
      - [FLIP-M64, 39.80, 13.10, 21.35, 293, 16, DISCARDED]
      - [CORRELATION-M4, 160.00, 0.00, 33.50, 1057, 17, DISCARDED]
      - [CORRELATION-M8, 150.00, 2.15, 29.60, 760, 17, DISCARDED]
      - [CORRELATION-M16, 100.00, 26.25, 29.00, 537, 17, DISCARDED]
      - [CORRELATION-M32, 34.75, 17.50, 24.45, 705, 17, DISCARDED]
      - [CORRELATION-M64, 4.30, 0.90, 18.70, 441, 14, DISCARDED]
    notes:
      - &mis
        is: stand-in
        rows: [MIS]
        why: >-
          MIS is the authors' faulty board. The model was tuned to its min-entropy, so its figures confirm nothing.
      - is: erratum
        rows: [CORRELATION-M4]
        columns: [SP 800-22 bad, SP 800-22 marginal, Rabbit, Crush, Alphabit]
        why: >-
          The printed CORRELATION-M4 comes from the authors' script, which clears the chosen bit in high nibbles. The
          stream here follows the text's rule.
      - &rabbit
        why: >-
          The printed Rabbit counts fit a shorter input than a whole file, so at the published size the sparse manipulations
          may differ. FLIP-M64, printed as 21.35, fails 28 statistics on a whole file and 20 on an eighth of one.
      - why: >-
          The printed counts do not fall steadily, as the caption says they do: FLIP's bad rows rise from M4 to M8,
          and CORRELATION's Crush failures from M16 to M32.

  - id: thesis/table-3.2
    at: Table 3.2
    title: IID verdicts and min-entropy under ALTERNATE, FLIP and CORRELATION
    method: iid-and-entropy
    how: &iid >-
      SP 800-90B's IID tests on the first nibbles of each file, and -log2 of the commonest nibble's share in a whole
      file. The shares of passing files are compared by a two-proportion test. On fewer nibbles a fault passes more
      often, which is then no difference. The thesis gives no length for its IID test but NIST's 10^6, and describes
      the permutation test alone; here the chi-square and longest-repeat tests run too.
    stands_in: *sources
    sizes: &files
      - [files tested for IID, 3, 20]
      - [nibbles tested for IID, 1e5, 1e6]
      - [files counted, 1, 20]
      - [bits counted in a file, 2e9, 2e9]
      - [bits counted in a MIS file, 1e8, 2e9]
    columns: [data, IID files, min-entropy]
    plot: [min-entropy]
    rows:
      - [REF, 20/20, 3.9995]
      - [CSPRNG, 20/20, 3.9995]
      - [MIS, 20/20, 3.9954]
      - [ALTERNATE-M4, 0/20, 3.4148]
      - [ALTERNATE-M8, 0/20, 3.6779]
      - [ALTERNATE-M16, 0/20, 3.8301]
      - [ALTERNATE-M32, 4/20, 3.9503]
      - [ALTERNATE-M64, 19/20, 3.9861]
      - [FLIP-M4, 20/20, 2.9998]
      - [FLIP-M8, 0/20, 3.4149]
      - [FLIP-M16, 0/20, 3.6780]
      - [FLIP-M32, 0/20, 3.9021]
      - [FLIP-M64, 13/20, 3.9722]
      - [CORRELATION-M4, 0/20, 3.1926]
      - [CORRELATION-M8, 0/20, 3.7518]
      - [CORRELATION-M16, 0/20, 3.9124]
      - [CORRELATION-M32, 0/20, 3.9719]
      - [CORRELATION-M64, 0/20, 3.9913]
    notes:
      - *mis
      - is: erratum
        rows: [CORRELATION-M4]
        columns: [min-entropy]
        corrected: 3.415037
        why: >-
          The printed CORRELATION-M4 comes from the authors' script, which clears the chosen bit in high nibbles. The
          stream here follows the text's rule. That rule gives the commonest nibble a probability of 3/32.

  - id: thesis/table-B.1
    at: Table B.1
    title: IID verdicts and min-entropy under SET and CLEAR
    method: iid-and-entropy
    how: *iid
    stands_in: *sources
    sizes: *files
    columns: [data, IID files, min-entropy]
    plot: [min-entropy]
    rows:
      - [REF, 20/20, 3.9995]
      - [CSPRNG, 20/20, 3.9995]
      - [MIS, 20/20, 3.9954]
      - [SET-M4, 19/20, 2.4149]
      - [SET-M8, 0/20, 2.9127]
      - [SET-M16, 0/20, 3.5739]
      - [SET-M32, 0/20, 3.8403]
      - [SET-M64, 3/20, 3.9229]
      - [CLEAR-M4, 19/20, 2.9998]
      - [CLEAR-M8, 0/20, 3.4151]
      - [CLEAR-M16, 0/20, 3.7518]
      - [CLEAR-M32, 0/20, 3.8399]
      - [CLEAR-M64, 19/20, 3.9123]
    notes:
      - *mis

  - id: thesis/table-B.2
    at: Table B.2
    title: Battery failures under SET and CLEAR
    method: battery-failures
    how: *batteries
    stands_in: *sources
    sizes: *set
    columns: [data, SP 800-22 bad, SP 800-22 marginal, Rabbit, Crush, Alphabit, grade]
    plot: [Rabbit, Alphabit]
    rows:
      - [REF, 0.00, 0.35, 0.25, 1, 0, SILVER]
      - [CSPRNG, 0.20, 0.30, 0.10, 3, 0, SILVER]
      - [MIS, 3.05, 0.35, 11.40, 257, 12, DISCARDED]
      - [SET-M4, 159.00, 0.00, 35.00, 1169, 17, DISCARDED]
      - [SET-M8, 155.80, 1.70, 33.25, 1053, 17, DISCARDED]
      - [SET-M16, 157.45, 0.65, 32.15, 929, 17, DISCARDED]
      - [SET-M32, 140.50, 3.70, 31.85, 819, 17, DISCARDED]
      - [SET-M64, 114.15, 12.35, 30.70, 729, 17, DISCARDED]
      - [CLEAR-M4, 150.00, 0.05, 32.45, 1094, 17, DISCARDED]
      - [CLEAR-M8, 148.75, 3.60, 32.40, 963, 17, DISCARDED]
      - [CLEAR-M16, 149.35, 1.40, 31.05, 868, 17, DISCARDED]
      - [CLEAR-M32, 133.40, 8.45, 31.50, 766, 17, DISCARDED]
      - [CLEAR-M64, 89.95, 16.60, 30.20, 675, 17, DISCARDED]
    notes:
      - *mis
      - *rabbit
