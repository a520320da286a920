doc: thesis
title: "Qualification of a QRNG and exemplary application in Differential Privacy"
authors: "C. Gerolimetto Fabrello"
numbering:
  equation: {"2": 1, "3": 2, "4": 6, "5": 11, "6": 12, "7": 5}
  algorithm: {"": 7}
  table: {"2": 1, "3": 2, "5": 4, "7": 12, "B": 2, "C": 2, "D": 18, "E": 2}
  figure: {"1": 7, "2": 9, "3": 6, "4": 1, "5": 12, "7": 5, "8": 9}
entries:
  # Chapter 1
  - id: figure-1.1
    at: Figure 1.1
    what: A family tree of random number generators.
    no_case: A diagram with no numbers.
  - id: figure-1.2
    at: Figure 1.2
    what: Triples of successive RANDU outputs fall on 15 parallel planes.
    cases: [source/randu/*]
  - id: claim-randu-period
    at: Section 1.1.1
    what: RANDU, with modulus 2^31, repeats after 2^29 steps from an odd seed.
    cases: [source/randu/*]
  - id: claim-twister-period
    at: Sections 1.1.1 and 1.2
    what: The Mersenne Twister repeats after 2^19937 - 1 steps.
    cases: [testu01/verdict/twister-linear-complexity]
  - id: figure-1.3
    at: Figure 1.3
    what: The circuit of a ring-oscillator generator.
    no_case: A schematic with no numbers.
  - id: figure-1.4
    at: Figure 1.4
    what: A generator made of a photon source, a beam splitter and two detectors.
    no_case: A sketch of a principle, with no measurement.
  - id: figure-1.5
    at: Figure 1.5
    what: A tool that predicts a video game's random values.
    no_case: A screenshot of someone else's program.
  - id: figure-1.6
    at: Figure 1.6
    what: Estimating pi from random points in a square and a circle.
    no_case: An illustration from which the thesis derives no result.
  - id: figure-1.7
    at: Figure 1.7
    what: Well-known generator failures from 2008 to 2019.
    no_case: A timeline of historical events.

  # Chapter 2
  - id: figure-2.1
    at: Figure 2.1
    what: A silicon photomultiplier drawn as a grid of on-off cells.
    no_case: A diagram with no numbers.
  - id: figure-2.2
    at: Figure 2.2
    what: Overlaid photomultiplier pulses, whose heights step with the number of cells fired.
    no_case: An oscilloscope picture from the authors' hardware.
  - id: figure-2.3
    at: Figure 2.3
    what: The charge spectrum has evenly spaced peaks, one for each number of cells fired.
    cases: [qrng/spectrum]
  - id: claim-poisson-dark-counts
    at: Section 2.1
    what: Dark pulses arrive as a Poisson process, at up to the order of 1 MHz per square millimetre.
    cases: [qrng/pulses/*]
  - id: claim-extraction
    at: Sections 2.1 and 2.3.1
    what: Comparing the gaps between pulses turns nine pulses into four bits, a yield given as about 40% (4/9 is 44.4%); the rule is not stated.
    cases: [qrng/extract/*, qrng/board/ties]
  - id: claim-hold-off
    at: Section 2.1
    what: A hold-off time removes the correlation from afterpulses, so that raw bits pass the tests unwhitened; its length is not stated.
    cases: [qrng/pulses/hold-off]
  - id: equation-2.1
    at: Equation 2.1
    what: A timestamp is (C - F/F_max) clock periods, for coarse count C and F of F_max delay taps.
    cases: [qrng/tdc/equation, qrng/tdc/wrap, qrng/tdc/stream/none]
  - id: figure-2.4
    at: Figure 2.4
    what: How the coarse counter and the delay line together time a pulse to under a nanosecond.
    cases: [qrng/tdc/equation, qrng/board/calibration/even-taps]
  - id: figure-2.5
    at: Figure 2.5
    what: The chain from sensor through comparator, TDC and bit extractor to health tests and post-processing.
    cases: [qrng/board/*]
  - id: claim-tdc-calibration
    at: Section 2.2
    what: Tap delays are measured at start-up into a look-up table, which is then kept current while running.
    cases: [qrng/tdc/stream/*, qrng/board/calibration/*]
  - id: claim-sha-256-conditioning
    at: Section 2.2
    what: The firmware can condition its output with SHA-256.
    cases: [qrng/condition/*]
  - id: table-2.1
    at: Table 2.1
    what: The two boards' specifications, among them raw rates of 100 kbit/s and 32 Mbit/s.
    cases: [qrng/board/rate/*]
  - id: figure-2.6
    at: Figure 2.6
    what: The single-generator board.
    no_case: A photograph.
  - id: figure-2.7
    at: Figure 2.7
    what: The 64-generator board.
    no_case: A photograph.
  - id: claim-part-ratings
    at: Sections 2.3.1 and 2.3.2
    what: A bought-in TDC capped the rate near 20 kbit/s, the front-end chip resolves 50 to 100 ps, and the on-board DRBG reaches 1 Gbit/s.
    no_case: Measuring them needs the authors' hardware.
  - id: figure-2.8
    at: Figure 2.8
    what: After equalisation the 64 channels' count-against-threshold staircases line up; the threshold is best set at 0.5 to 0.8 photoelectrons.
    cases: [qrng/board/equalisation]
  - id: claim-start-up-sequence
    at: Section 2.3.2
    what: Start-up sets temperature and bias, equalises the channels, calibrates the TDC and ends with a self-test.
    cases: [qrng/board/equalisation, qrng/board/calibration/start-up, qrng/board/self-test/*]
  - id: claim-scheduler
    at: Section 2.3.2
    what: Requests are cut into pieces and served in rotation.
    cases: [qrng/schedule/*]
  - id: claim-board-software
    at: Section 2.3.2
    what: The board has web and command-line clients, a kernel module, a trusted execution environment and an encrypted link.
    no_case: They hold no formula or threshold.
  - id: claim-drbg
    at: Sections 1.1.1, 2.3.2 and 2.3.3
    what: Raw bits seed the SP 800-90A generators (Hash, HMAC, CTR), with reseeding and prediction resistance.
    cases: [drbg/*]
  - id: claim-asic
    at: Section 2.3.3
    what: A 180 nm chip holds the source, a DRBG and key handling behind two 24 MHz serial ports.
    no_case: It holds no formula or threshold, and measuring it needs the chip.
  - id: figure-2.9
    at: Figure 2.9
    what: The ASIC from above.
    no_case: A picture with no numbers.

  # Chapter 3
  - id: claim-testu01-batteries
    at: Section 3.1
    what: SmallCrush has 10 tests and 15 statistics, Crush 96 and 144; a p-value is the upper tail P[Y >= y].
    cases: [thesis/batteries/smallcrush, thesis/batteries/crush, testu01/smallcrush/*, testu01/whole-crush]
  - id: claim-bigcrush-size
    at: Section 3.1
    what: BigCrush has 106 tests.
    no_case: A remark on a battery that the thesis never runs.
  - id: claim-crush-repetition
    at: Section 3.1.1
    what: Rabbit runs on each file, Alphabit and Crush on a set of 20, with Crush's shorter tests repeated until the data is used up.
    cases: [thesis/batteries/crush-on-a-set]
  - id: claim-sp800-22-suite
    at: Sections 3.2 and 3.2.1
    what: SP 800-22 has 15 tests, each with a minimum length; over many sequences it judges the share that pass and the uniformity of the p-values.
    cases: [sp800-22/*]
  - id: claim-expected-failures
    at: Section 3.2.1
    what: At 3 sigma, about 36 of 2,000 sequences should fail by chance, and too few failures are suspect as well.
    erratum: The mean is 20 and mean + 3 sigma is 33.3; NIST's truncated limit lets 34 fail.
    cases: [thesis/expected-failures*]
  - id: claim-iid-statistics
    at: Section 3.3 and Appendix A
    what: The permutation test uses eleven statistics in six families, each said to have a listing.
    erratum: "Only five families are listed: covariance is missing, as are the lags and the bzip2 level."
    cases: ["sp800-90b/iid/example/*", "sp800-90b/iid/nist/*"]
  - id: equation-3.1
    at: Equation 3.1
    what: IID is rejected when C0 + C1 is at most 0.05% of the shuffles (5 of 10,000).
    cases: ["sp800-90b/iid/rule/high-*"]
  - id: equation-3.2
    at: Equation 3.2
    what: IID is rejected when C0 is at least 99.95% of the shuffles (9,995 of 10,000).
    cases: ["sp800-90b/iid/rule/low-*"]
  - id: figure-3.1
    at: Figure 3.1
    what: The excursion statistic over 10^5 sequences of 10^3 symbols, with the unshuffled value marked.
    cases: ["thesis/counters/figure"]
  - id: figure-3.2
    at: Figure 3.2
    what: Over 500 runs of 200 sequences the counter C0 is binomial, and centred on one half once normalised.
    cases: ["thesis/counters/*"]
  - id: claim-pairwise-normalisation
    at: Section 3.3
    what: Counting how often one statistic exceeds the next, ties dropped, gives a binomial with p = 1/2; this needs disjoint pairs, which the text leaves unsaid.
    cases: ["thesis/counters/*"]
  - id: claim-min-entropy-bound
    at: Section 3.3
    what: Min-entropy is -log2 p_max, and its 99.5% bound raises p_max by 2.576 standard errors.
    cases: ["thesis/frequencies/small"]
  - id: figure-3.3
    at: Figure 3.3
    what: Nibble frequencies of a 250 MB file give 3.9997 +- 0.0002 bits, with a lower bound of 3.9991.
    cases: ["thesis/frequencies/figure"]
  - id: claim-file-and-set-sizes
    at: Section 3.4.1
    what: A file is about 2 Gbit, read as 2,000 sequences of 10^6 bits, and a set of 20 files suffices for every test.
    cases: [thesis/batteries/crush-on-a-set]
  - id: claim-file-grade
    at: Section 3.4.2
    what: A file is gold, silver, bronze or discarded by its SP 800-22 and Rabbit failures; "marginal" is left undefined.
    cases: [thesis/grades/file]
  - id: figure-3.4
    at: Figure 3.4
    what: 33 rows of an SP 800-22 final table for 2,000 sequences, with minimum pass counts of 1966 in 2000 and 1229 in 1253.
    cases: [thesis/figure-3.4/*]
  - id: claim-crush-statistics
    at: Section 3.4.2
    what: Crush on one set gives about 1,236 statistics.
    cases: [thesis/batteries/crush-on-a-set]
  - id: claim-crush-failures
    at: Section 3.4.2
    what: At 0.2% per statistic about 2.5 of 1,236 fail by chance, and allowing 6 passes about 99% of good sets.
    cases: [thesis/grades/set]
  - id: claim-set-grade
    at: Section 3.4.2
    what: A set is gold with no failure, silver with at most 6 in Crush, bronze with one in Alphabit besides, and otherwise discarded.
    cases: [thesis/grades/set, thesis/grades/table-3.1]
  - id: figure-3.5
    at: Figure 3.5
    what: "Alphabit on 41,940,480,000 bits: 17 statistics, and one test in detail with 42 replications of 998,582,848 bits."
    cases: [thesis/figure-3.5/*]
  - id: claim-manipulations
    at: Section 3.4.3
    what: CLEAR, SET, FLIP, ALTERNATE and CORRELATION each act on one bit in every symbol of b = 4 to 64 bits, at the index x mod b (the previous x for CORRELATION).
    cases: [manipulate/*]
  - id: figure-3.6
    at: Figure 3.6
    what: Nibble frequencies under FLIP-M4 (0, 4, 8, 12 absent; 3, 7, 11, 15 doubled) and CORRELATION-M64.
    cases: ["thesis/frequencies/flip-m4", "thesis/table-3.2/entropy/correlation-m64"]
  - id: table-3.1
    at: Table 3.1
    what: Battery failures and set grades for the baselines and for ALTERNATE, FLIP and CORRELATION; every manipulated set is discarded.
    erratum: "The counts do not fall steadily as the caption says: FLIP's bad SP 800-22 rows rise from 146.45 to 160, and CORRELATION's Crush failures from 537 to 705."
    cases: ["thesis/table-3.1/set/*", thesis/grades/table-3.1]
  - id: table-3.2
    at: Table 3.2
    what: IID verdicts and nibble min-entropy for the baselines and for ALTERNATE, FLIP and CORRELATION.
    erratum: CORRELATION-M4 as the text defines it has 3.415037 bits, not 3.1926; the authors' script clears the chosen bit in high nibbles.
    cases: ["thesis/table-3.2/*"]
  - id: claim-flip-m4-iid
    at: Section 3.4.3
    what: FLIP-M4 is said to pass as IID because its surviving symbols are uniform, and to lose entropy only because the estimator knows the alphabet.
    erratum: The survivors have probability 1/16 or 1/8, and the stream really is IID; its 3 bits follow from p_max alone.
    cases: ["thesis/frequencies/flip-m4", "thesis/table-3.2/*/flip-m4"]
  - id: claim-miscalibrated-source
    at: Sections 3.4.3 and 3.5
    what: With misaligned channel thresholds the generator passes as IID at 3.9954 bits a nibble, yet fails the batteries.
    cases: [qrng/board/miscalibrated-channel]

  # Chapter 4
  - id: equation-4.1
    at: Equation 4.1
    what: The Monobit statistic S_n is twice the number of ones, less n.
    cases: [health/monobit/statistic]
  - id: equation-4.2
    at: Equation 4.2
    what: The number of ones in n independent bits is binomial.
    cases: [health/rates/monobit-*]
  - id: claim-monobit-threshold
    at: Section 4.1.1
    what: For fair bits S_n has mean 0 and deviation sqrt(n), and a sequence fails beyond k sqrt(n).
    cases: [health/monobit/strict-and-two-sided, health/sensitivity/curve-caption]
  - id: claim-apt-windows
    at: Section 4.1.2
    what: The adaptive proportion test counts a window's first symbol against a binomial with p = 1/m, over 1,024 bits or 512 wider symbols.
    cases: [health/apt/*-bit, health/cutoffs/binary, health/cutoffs/nist-*]
  - id: figure-4.1
    at: Figure 4.1
    what: A 16-bit example with 7 runs, one more than its transitions.
    cases: [health/runs/seven-runs]
  - id: equation-4.3
    at: Equation 4.3
    what: The mean and variance of the number of runs, given the share of ones.
    cases: [health/rates/runs-moments-*, health/runs/scores]
  - id: claim-runs-threshold
    at: Section 4.2.1
    what: A sequence fails when its number of runs is more than k deviations from the mean.
    cases: [health/runs/scores, health/rates/runs-3-sigma]
  - id: equation-4.4
    at: Equation 4.4
    what: A run of C or more starts at a given symbol with probability sum (1 - p_i) p_i^C.
    cases: [health/rates/rct-*, health/rct/*-bit]
  - id: equation-4.5
    at: Equation 4.5
    what: That probability is at most (m - 1) 2^(-HC).
    cases: [health/rates/rct-uniform, health/rates/rct-overstates-*]
  - id: equation-4.6
    at: Equation 4.6
    what: The repetition cut-off is ceil((log2(m - 1) - log2 alpha)/H), which is not NIST's formula.
    cases: [health/cutoffs/table-5.3-*, health/cutoffs/binary]
  - id: claim-alpha-in-sigmas
    at: Section 4.2.2
    what: False-alarm rates of 2^-20 and 2^-40 are about 5 and 7 sigma.
    cases: [health/cutoffs/sigmas-*]

  # Chapter 5
  - id: equation-5.1
    at: Equation 5.1
    what: Monobit flags a sequence with at least (k sqrt(n) + n)/2 ones.
    erratum: It is one-sided and inclusive where the prose is two-sided and strict; at n = 64, k = 3 both tails hold 0.00369 against 0.00156.
    cases: [health/monobit/strict-and-two-sided, health/rates/monobit-strict]
  - id: equation-5.2
    at: Equation 5.2
    what: With j bits forced to one, the other n - j need j fewer ones to raise the flag.
    cases: [health/sensitivity/curve-*]
  - id: figure-5.1
    at: Figure 5.1
    what: Monobit's true against false positives at n = 32, for 1 to 10 forced bits and k from 0 to 4.
    erratum: "The caption's interval for the number of ones is twice too wide: it should be n/2 +- k sqrt(n)/2."
    cases: [health/sensitivity/curve-*]
  - id: equation-5.3
    at: Equation 5.3
    what: Forcing j bits to one moves the mean of S_n by j.
    cases: [health/sensitivity/curve-*, health/monobit/forced-bit]
  - id: figure-5.2
    at: Figure 5.2
    what: Bias moves the centre of the series mean and changes its tail beyond a threshold.
    cases: [health/sensitivity/shift-*, health/monobit/forced-bit]
  - id: figure-5.3
    at: Figure 5.3
    what: The shift of the mean detects forced bits sooner than counting tail events, with all, a tenth or a hundredth of the sequences biased.
    cases: [health/sensitivity/shift-*]
  - id: claim-monobit-sensitivity
    at: Section 5.1
    what: With N = 2^5 sequences, 3 sigma finds one forced bit in every tenth sequence, or five in every hundredth.
    erratum: Those shifts are 0.1 and 0.05 sigma; with N = 10^5 they are 5.6 and 2.8.
    cases: [health/sensitivity/shift-*]
  - id: claim-consecutive-warnings
    at: Sections 5.1 and 5.5
    what: One, two and three 3-sigma warnings in a row have probabilities 10^-3, 10^-6 and 10^-9.
    erratum: Two-sided they are 2.70e-3, 7.29e-6 and 1.97e-8.
    cases: [health/rates/*-in-a-row, health/monobit/*-in-a-row]
  - id: figure-5.4
    at: Figure 5.4
    what: Monobit means of series of 2^17 sequences of 32 bits, over 1 Gbit, with one warning and no alarm.
    cases: [health/monobit/trace, health/monobit/figure-5.4]
  - id: equation-5.4
    at: Equation 5.4
    what: The distance between failures is geometric, p (1 - p)^(x - 1).
    cases: [health/failures/*-gaps]
  - id: claim-isn-definition
    at: Section 5.1
    what: The inter-failure sequence number (ISN) is the number of passes between two failures.
    erratum: Equation 5.4 and Table 5.1 count the failure too, for a mean of 1/p; passes alone average 1/p - 1.
    cases: [health/failures/monobit-gaps]
  - id: figure-5.5
    at: Figure 5.5
    what: Monobit's ISN for single 32-bit sequences at k = 1, expected at 3.15 and fitted with p = 0.3166.
    erratum: "The normal tail does not apply at 32 bits: exactly, p is 0.377086 and the mean ISN 2.65192."
    cases: [health/rates/monobit-isn, health/failures/monobit-gaps]
  - id: claim-failures-per-gigabit
    at: Section 5.1
    what: At k = 1, 1 Gbit gave 74.6 +- 2.6 failures against an expected 77.
    erratum: 10^9 bits hold 1.18e7 failing sequences; 77 fits 243 series means, and its deviation is 7.3.
    cases: [health/rates/*-per-gigabit]
  - id: table-5.1
    at: Table 5.1
    what: Two-sided normal tails at 1, 3, 5 and 7 sigma, and the mean ISN of each.
    cases: [health/rates/table-5.1-*]
  - id: equation-5.5
    at: Equation 5.5
    what: A sequence's z-score is its number of runs less the mean, over the deviation; it is 0/0 for a constant sequence.
    cases: [health/runs/scores, health/runs/stuck, health/rates/runs-moments-*]
  - id: equation-5.6
    at: Equation 5.6
    what: The mean of N z-scores has deviation 1/sqrt(N).
    cases: [health/runs/trace, health/rates/runs-bound-*]
  - id: equation-5.7
    at: Equation 5.7
    what: A change of dR runs moves the mean z-score by dR over that mean's deviation.
    erratum: The divisor should be the deviation of the number of runs, as in Table 5.2.
    cases: [health/sensitivity/table-5.2-32]
  - id: equation-5.8
    at: Equation 5.8
    what: A change in the number of runs is detected from k/sqrt(N).
    erratum: The limit is k sigma_R/sqrt(N), as in Table 5.2.
    cases: [health/sensitivity/table-5.2-32]
  - id: table-5.2
    at: Table 5.2
    what: The mean deviation of the number of runs for 32 to 256 bits, and the least change that 10^5 sequences show at 5 sigma.
    cases: [health/sensitivity/table-5.2-*]
  - id: claim-runs-sensitivity
    at: Section 5.2
    what: One extra run in every tenth sequence shows at 5 sigma for sequences of up to 128 bits.
    cases: [health/sensitivity/table-5.2-*]
  - id: figure-5.6
    at: Figure 5.6
    what: Mean RUNS z-scores of 307 series of 2^17 sequences of 32 bits, with one warning where 0.3% are expected.
    cases: [health/runs/trace, health/runs/figure-5.6]
  - id: figure-5.7
    at: Figure 5.7
    what: The ISN of RUNS for single 32-bit sequences at k = 1, expected at 3.15 and fitted with p = 0.3199.
    erratum: "The normal tail does not apply at 32 bits: exactly, p is 0.341521 and the mean ISN 2.9281."
    cases: [health/rates/runs-isn, health/failures/runs-gaps]
  - id: table-5.3
    at: Table 5.3
    what: "Repetition cut-offs for 16 symbols: 12 and 22 at H = 2, 6 and 11 at H = 4, for alpha = 2^-20 and 2^-40."
    cases: [health/cutoffs/table-5.3-*]
  - id: claim-rct-trigger
    at: Sections 5.3 and 5.5.4
    what: A run of C symbols is allowed, and a longer one raises the flag.
    erratum: The stated rates need the flag at C itself; waiting for C + 1 makes it 16 times rarer.
    cases: [health/rct/trigger]
  - id: claim-rct-mean-isn
    at: Section 5.3
    what: With C = 6 and H = 4, repetition failures come on average every 2^24/15 symbols.
    cases: [health/rates/rct-uniform, health/failures/rct-gaps-at-6]
  - id: figure-5.8
    at: Figure 5.8
    what: The normalised distance between repetition failures is exponential with mean 1.
    cases: [health/failures/rct-gaps*]
  - id: claim-rct-entropy
    at: Section 5.3
    what: Solving Equation 4.6 for H at the observed failure rate is said to give a lower bound on min-entropy.
    erratum: "It bounds H from above: with one of 16 symbols at probability 1/2, it reads 1.818 bits for a true 1."
    cases: [health/rates/rct-overstates-*]
  - id: equation-5.9
    at: Equation 5.9
    what: The error of that entropy is 1/(C ln 2 sigma_alpha).
    erratum: It is sigma_alpha/(alpha C ln 2), which equals 1/(C ln 2 sqrt(failures)).
    cases: [health/failures/entropy-error]
  - id: equation-5.10
    at: Equation 5.10
    what: The cautious ISN is the mean less three deviations, a deviation being sqrt(failures).
    erratum: The deviation of the mean ISN is ISN/sqrt(failures).
    cases: [health/failures/entropy-margin, health/failures/entropy-of-few]
  - id: figure-5.9
    at: Figure 5.9
    what: Entropy from repetition failures on four boards at C = 6, 7 and 8; at C = 6 its limits lie from 3.989 to 3.998.
    cases: [health/failures/rct-gaps*, health/failures/entropy-margin]
  - id: equation-5.11
    at: Equation 5.11
    what: The adaptive proportion test fails with probability Bcdf(C - 1, N - 1, p).
    erratum: That is the probability of a count of at most C; reaching C has probability 1 - Bcdf(C - 2, N - 1, p).
    cases: [health/rates/apt-upper-tail]
  - id: claim-apt-cutoffs
    at: Section 5.4
    what: For 16 symbols and alpha = 2^-20, a window of 512 fails at a count of 62 or more, or of 8 or fewer.
    erratum: The two tails add up to 1.33172e-6, which is 2^-19.52.
    cases: [health/cutoffs/apt, health/apt/both-cutoffs]
  - id: figure-5.10
    at: Figure 5.10
    what: Measured failure rates of the adaptive proportion test follow the binomial across cut-offs.
    cases: [health/failures/apt-rate-*]
  - id: figure-5.11
    at: Figure 5.11
    what: The symbol probability fitted from those failures, 0.0627 +- 0.0002.
    erratum: The caption repeats that of Figure 5.10.
    cases: [health/failures/apt-rate-*]
  - id: claim-apt-entropy
    at: Section 5.4
    what: H = -log2 p from that fit is said to bound the four boards from below, at 3.9917, 3.9724, 3.9842 and 3.9824.
    erratum: It is no lower bound (3.075 bits for a true 1, with one symbol at probability 1/2), and the four figures are up to 0.004 from mean - 3 sigma over Table 5.4's sets.
    cases: [health/rates/apt-overstates-*, health/failures/apt-limit-46848]
  - id: claim-apt-every-symbol
    at: Section 5.4
    what: The adaptive proportion test can count every symbol, each with a binomial failure rate.
    cases: [health/apt/every-symbol, health/monitor/every-symbol]
  - id: table-5.4
    at: Table 5.4
    what: Entropy from both tests for three sets on each of four boards, with weighted means and 99.5% limits.
    erratum: The repetition means of boards 46848 and 46855 are 3.9997 and 4.0006, not 3.991 and 4.006; the entry 3.955 fits its mean only as 3.995.
    cases: [health/failures/table-5.4-*]
  - id: claim-fixed-point-alarm
    at: Section 5.5
    what: The FPGA runs the tests in fixed point and raises an alarm after 1 to 16 warnings in a row, 3 by default.
    cases: [hardware/monobit/*, hardware/runs/*, hardware/ranges/seventeen-in-a-row]
  - id: claim-false-alarm-interval
    at: Section 5.5
    what: At 32 Mbit/s with 64 kbit windows, a false alarm comes about every 69 days.
    erratum: Three warnings in a row take 23 days at the stated 10^-3, and 1.18 days at the true 0.0027, for each test.
    cases: [health/rates/69-days]
  - id: claim-fpga-resources
    at: Section 5.5
    what: The tests take about 300 (APT with RCT), 480 (Monobit) and 1,730 (RUNS) look-up tables, with their registers and block RAM.
    no_case: Measuring them needs the authors' firmware and FPGA.
  - id: claim-runs-hardware
    at: Section 5.5.1
    what: The RUNS unit has a CORDIC square root and a fixed-point divider, and takes 2^5 to 2^11 bits a sequence and up to some two million sequences.
    cases: [hardware/runs/*, hardware/ranges/runs]
  - id: claim-monobit-hardware
    at: Section 5.5.2
    what: The Monobit unit takes 2^2 to 2^11 bits a sequence, and n and N must have the same parity.
    erratum: It is their base-2 logarithms that share parity, so that sqrt(nN) is a power of two.
    cases: [hardware/monobit/*, hardware/ranges/monobit*]
  - id: claim-apt-hardware
    at: Section 5.5.3
    what: The adaptive proportion unit starts its count at one and checks both limits after 512 symbols.
    cases: [hardware/apt/*, hardware/ranges/counters]
  - id: claim-rct-reset
    at: Section 5.5.4
    what: The repetition counter restarts every 512 samples, which is credited to NIST.
    erratum: SP 800-90B has no such restart; it misses runs across the boundary and lowers the rate from 8.9407e-7 to 8.8545e-7.
    cases: [hardware/rct/*reset-*]
  - id: figure-5.12
    at: Figure 5.12
    what: "The four tests as state machines: blocks r1-r5, m1-m2, a1-a3 and c1-c3."
    cases: [hardware/runs/*, hardware/monobit/*, hardware/apt/*, hardware/rct/*]

  # Chapter 6
  - id: claim-santha-vazirani
    at: Chapter 6, introduction
    what: In a Santha-Vazirani source every bit's probability, given its past, lies between gamma and 1 - gamma.
    cases: ["source/santha-vazirani/*"]
  - id: equation-6.1
    at: Equation 6.1
    what: "(epsilon, delta)-privacy: no event is likelier on a neighbouring dataset than e^epsilon times as much, plus delta."
    cases: ["dp/privacy-loss/*-understated"]
  - id: claim-privacy-loss
    at: Section 6.1
    what: The privacy loss is the log ratio of an output's two probabilities; within epsilon always it gives pure privacy, and with probability 1 - delta approximate privacy.
    cases: ["dp/privacy-loss/*"]
  - id: claim-composition
    at: Section 6.1
    what: k queries cost k epsilon, or about sqrt(k) epsilon under advanced composition.
    cases: ["dp/composition/*"]
  - id: claim-post-processing
    at: Section 6.1
    what: No function of a private output weakens its guarantee.
    cases: ["dp/post-processing/*"]
  - id: equation-6.2
    at: Equation 6.2
    what: The Laplace mechanism adds Laplace noise to the true answer.
    cases: ["dp/fit/continuous-laplace"]
  - id: equation-6.3
    at: Equation 6.3
    what: The Laplace density with scale lambda.
    cases: ["dp/law/laplace"]
  - id: equation-6.4
    at: Equation 6.4
    what: The Laplace scale is the sensitivity over epsilon.
    cases: ["dp/calibration/laplace"]
  - id: equation-6.5
    at: Equation 6.5
    what: Sensitivity is the most that the answer differs between neighbouring datasets.
    cases: ["dp/sensitivity/*"]
  - id: claim-laplace-privacy
    at: Section 6.2, Theorem 6.1
    what: The Laplace mechanism's density ratio stays between e^-epsilon and e^epsilon.
    cases: ["dp/privacy-loss/laplace"]
  - id: equation-6.6
    at: Equation 6.6
    what: The Gaussian mechanism adds centred normal noise to the true answer.
    cases: ["dp/law/gaussian", "dp/fit/continuous-gaussian"]
  - id: equation-6.7
    at: Equation 6.7
    what: The Gaussian mechanism is private once sigma^2 reaches 2 ln(1.25/delta) (sensitivity/epsilon)^2.
    erratum: "The condition epsilon < 1 is missing: at epsilon = 10 and delta = 1e-5 this sigma gives a true delta of 2.3e-5."
    cases: ["dp/calibration/gaussian*"]
  - id: equation-6.8
    at: Equation 6.8
    what: L2 sensitivity is the largest Euclidean distance between neighbouring answers.
    cases: ["dp/sensitivity/vector", "dp/sensitivity/histogram"]
  - id: equation-6.9
    at: Equation 6.9
    what: The discrete Laplace mass at k is p^abs(k) (1 - p)/(1 + p), with p = exp(-1/scale).
    cases: ["dp/law/discrete-laplace/*", "dp/fit/laplace/*"]
  - id: equation-6.10
    at: Equation 6.10
    what: The discrete Laplace mechanism adds DL(sensitivity/epsilon) noise and is purely private.
    erratum: "DL was defined to take p, not the scale: its argument should be exp(-epsilon/sensitivity)."
    cases: ["dp/calibration/discrete-laplace", "dp/privacy-loss/discrete-laplace"]
  - id: equation-6.11
    at: Equation 6.11
    what: The discrete Gaussian mass is the normal curve on the integers, normalised.
    cases: ["dp/law/discrete-gaussian/*", "dp/fit/gaussian/*"]
  - id: equation-6.12
    at: Equation 6.12
    what: The discrete Gaussian mechanism adds that noise to an integer answer.
    cases: ["dp/privacy-loss/discrete-gaussian"]
  - id: claim-float-density
    at: Section 6.3
    what: More floats lie in [0, 0.5] than in [0.5, 1].
    cases: ["dp/floats/*-half"]
  - id: claim-integers-to-floats
    at: Section 6.3
    what: Scaling random integers into [0, 1] sends one of them to 0 and 257 to 0.5.
    erratum: From 32-bit integers to binary32, 193 round to 0.5; a count of 257 belongs to larger values such as 0.75.
    cases: ["dp/floats/integers-to-*"]
  - id: claim-precision-leak
    at: Section 6.3
    what: Laplace noise added to 1 always gives a multiple of 2^-53; added to 0 at scale 1, it fails to about 25% of the time.
    cases: ["dp/floats/precision-leak"]
  - id: claim-library-samplers
    at: Section 6.4
    what: OpenDP, diffprivlib and Google's library each sample noise in a way meant to withstand floating-point attacks.
    no_case: "A description of other people's code, with no numbers. `audit --library` tests their releases."

  # Chapter 7
  - id: claim-entropy-sources
    at: Section 7.1.2
    what: Three libraries were changed to read their randomness from files, whose min-entropy runs from 2.99 to over 3.99 bits a nibble.
    erratum: Two libraries are tested, and the sources go down to 2.41 bits (SET-M4).
    cases: ["dp-audit/stream/*"]
  - id: claim-experiment
    at: Sections 7.1.3 and 7.1.4
    what: Counts of 10,000 and 10,001 are each released 10^6 times with discrete Laplace noise at epsilon = 0.1, so scale 10.
    erratum: In simulation the manipulated rows match continuous Laplace noise rounded to integers, and not the discrete sampler.
    cases: ["dp-audit/stream/*"]
  - id: claim-residuals
    at: Sections 7.1.5 and 7.3.2
    what: A bin's residual is its distance from theory in units of its error; 31.7% should exceed 1 and 4.6% exceed 2.
    erratum: Section 7.1.5 divides by the square root of sigma; Section 7.3.2 rightly divides by sigma.
    cases: ["dp-audit/pair/*"]
  - id: figure-7.1
    at: Figure 7.1
    what: At scale 10, OpenDP 0.14.0's histogram has evenly spaced artifacts and diffprivlib 0.6.6's has none.
    cases: ["dp-audit/histogram/*-discrete-laplace"]
  - id: claim-repeated-fits
    at: Section 7.2.2
    what: OpenDP fails all of 100 chi-square fits, while diffprivlib's p-values pass a Kolmogorov-Smirnov test at p = 0.93.
    erratum: The mass function is cited as Equation 6.10; it is Equation 6.9.
    cases: [dp-audit/histogram/opendp-0.14.0-discrete-laplace, dp-audit/repeats/uniform-p-values]
  - id: figure-7.2
    at: Figure 7.2
    what: "The p-values of diffprivlib's 100 fits are uniform: slope 0.999 +- 0.005, intercept 0.008 +- 0.003."
    cases: [dp-audit/repeats/uniform-p-values]
  - id: equation-7.1
    at: Equation 7.1
    what: The empirical privacy loss of a bin is the ratio of its two counts, with no logarithm.
    cases: ["dp-audit/ratio/*"]
  - id: equation-7.2
    at: Equation 7.2
    what: That ratio's variance, propagated from binomial counts n (1 - n/N).
    cases: [dp-audit/ratio/independent]
  - id: equation-7.3
    at: Equation 7.3
    what: R compares the propagated error with the spread over 100 repetitions.
    cases: [dp-audit/repeats/errors]
  - id: equation-7.4
    at: Equation 7.4
    what: The squared error of the propagated error, from its derivatives in both counts.
    erratum: It differentiates the variance, so it is the variance's squared error; for the deviation's, divide by 4 sigma^2.
    cases: [dp-audit/repeats/errors]
  - id: equation-7.5
    at: Equation 7.5
    what: A deviation from M repetitions has standard error sigma/sqrt(2 (M - 1)).
    cases: [dp-audit/repeats/errors]
  - id: figure-7.3
    at: Figure 7.3
    what: With the same entropy for both datasets the histograms differ by a shift of one, and their ratio sits at e^(+-epsilon).
    cases: [dp-audit/ratio/frozen]
  - id: figure-7.4
    at: Figure 7.4
    what: Propagated and observed errors agree, except in the sparse tails.
    cases: [dp-audit/repeats/errors]
  - id: table-7.1
    at: Table 7.1
    what: With frozen entropy, 9 of 181 and 7 of 183 bins lie beyond 2 sigma.
    erratum: 7/183 is 3.83%, not 3.85%; the p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-7.1, "dp-audit/table-7.1/*"]
  - id: table-7.2
    at: Table 7.2
    what: With independent entropy, 12 of 181 and 9 of 183 bins lie beyond 2 sigma.
    erratum: 9/183 is 4.92%, not 4.93%; the p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-7.2]
  - id: claim-binning
    at: Sections 7.3 and 7.3.1
    what: Bin edges meet midway between the two answers, empty bins are dropped, and a central 68% is said to be one sigma about the mean.
    erratum: The tables keep 68% of the bins, which at width 1 hold about 99.9% of the samples.
    cases: ["dp-audit/pair/*"]
  - id: claim-sign-test
    at: Section 7.3.1
    what: The number of bins that deviate upwards is binomial with p = 1/2.
    cases: ["dp-audit/pair/*", dp-audit/table-7.3]
  - id: table-7.3
    at: Table 7.3
    what: "Sign tests for every source: all bins, width 1."
    erratum: ALTERNATE-M16's p is 0.0461, not 0.0462.
    cases: [dp-audit/table-7.3, "dp-audit/table-7.3/*"]
  - id: table-7.4
    at: Table 7.4
    what: "Sign tests for every source: central bins, width 1."
    erratum: No count gives SET-M4's p_log of 0.0139; the nearest gives 0.0138.
    cases: [dp-audit/table-7.4, "dp-audit/table-7.4/*"]
  - id: claim-exceedance-test
    at: Section 7.3.2
    what: The number of bins beyond k sigma gets a one-sided binomial p-value.
    erratum: The printed values are P[X > k], which leaves out the observed count and is too small; it should be P[X >= k].
    cases: ["dp-audit/pair/*", dp-audit/exceedance-includes-the-count]
  - id: claim-linear-is-conservative
    at: Section 7.3.2
    what: The test on ratios is called more conservative than the test on their logarithms.
    erratum: "It rejects ideal noise far more often: about 21% against 1.5% at level 0.05, for 2 sigma over all bins."
    cases: ["dp-audit/pair/*"]
  - id: table-7.5
    at: Table 7.5
    what: "Shares of bins beyond 1 and 2 sigma for the baselines: all bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-7.5]
  - id: table-7.6
    at: Table 7.6
    what: "Shares of bins beyond 1 and 2 sigma for CLEAR: all bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-7.6]
  - id: table-7.7
    at: Table 7.7
    what: "Shares of bins beyond 1 and 2 sigma for SET: all bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-7.7]
  - id: table-7.8
    at: Table 7.8
    what: "Shares of bins beyond 1 and 2 sigma for FLIP: all bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k]. FLIP-M32's 0.023 is 0.022 even so.
    cases: [dp-audit/table-7.8, "dp-audit/table-7.8/*"]
  - id: table-7.9
    at: Table 7.9
    what: "Shares of bins beyond 1 and 2 sigma for ALTERNATE: all bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-7.9]
  - id: table-7.10
    at: Table 7.10
    what: "Shares of bins beyond 1 and 2 sigma for CORRELATION: all bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-7.10]
  - id: claim-m4-exceedance
    at: Section 7.3.2
    what: At M4, four manipulations put over 80% of the central bins beyond 1 sigma, and up to 50% beyond 2.
    erratum: Tables D.2 to D.6 have only CLEAR above 80% (SET 57.5%, FLIP 50.5%, CORRELATION 74.1%), and CLEAR at 59.4% beyond 2 sigma.
    cases: ["dp-audit/table-D.[2-6]"]
  - id: claim-reduced-chi-square
    at: Section 7.3.3
    what: The reduced chi-square is the sum of squared residuals over the degrees of freedom, near 1 for good noise.
    cases: ["dp-audit/pair/*"]
  - id: table-7.11
    at: Table 7.11
    what: "Chi-square fits for every source: all bins, width 1."
    erratum: REF's linear p does not follow from the 209 bins of Table 7.3, which give 0.029 and not 0.027.
    cases: [dp-audit/table-7.11, "dp-audit/table-7.11/*"]
  - id: table-7.12
    at: Table 7.12
    what: "Chi-square fits for every source: central bins, width 1."
    erratum: REF's p-values do not follow from the 142 bins of Table 7.4, which give 0.088 and 0.141.
    cases: [dp-audit/table-7.12, "dp-audit/table-7.12/*"]
  - id: claim-correlation-chi-square
    at: Section 7.3.3
    what: CORRELATION-M4 reaches a reduced chi-square of about 97 on the central bins.
    erratum: That is at width 5 (Table E.2); the tables under discussion, at width 1, give 24.2.
    cases: [dp-audit/table-7.12, dp-audit/table-E.2]
  - id: figure-7.5
    at: Figure 7.5
    what: SET-M4 and CLEAR-M4 both distort the noise, but only CLEAR's ratios leave the privacy band.
    cases: [dp-audit/stream/laplace4/set-m4, dp-audit/stream/laplace4/clear-m4]
  - id: claim-detection-limit
    at: Section 7.4 and Conclusions
    what: One manipulated bit in 8 to 16 is detectable; M32 and M64 are thought to need 10 to 100 times the 10^6 samples.
    erratum: A direct fit to the mass function finds all of M32, and M64 of CLEAR and SET, with 10^6 samples.
    cases: [dp-audit/stream/geometric/set-m32, dp-audit/stream/geometric/clear-m64]
  - id: claim-tolerance-of-poor-entropy
    at: Section 7.4 and Conclusions
    what: Differential privacy is found to bear a fair amount of entropy degradation.
    erratum: "That depends on the sampler: through diffprivlib's discrete one, M4 raises a claimed epsilon of 0.1 above 7."
    cases: ["dp-audit/stream/geometric/*-m4"]

  # Chapter 8
  - id: claim-opendp-artifact
    at: Chapter 8, introduction
    what: OpenDP's artifact is symmetric, has a period set by the scale, does not depend on the entropy source, and carries over to the discrete Gaussian.
    cases: ["dp/fit/laplace/3", "dp/fit/gaussian/2", "dp/trace/faulty-division"]
  - id: claim-single-query
    at: Chapter 8, introduction
    what: One query might keep its guarantee despite the artifact.
    erratum: "It does not: at scale 10 the true epsilon is 0.2661 for a claimed 0.1."
    cases: ["dp/bracket/faulty-division", "dp/bracket/faulty-division-one-query"]
  - id: claim-sampler-chain
    at: Section 8.1
    what: The discrete Laplace sampler rests on two geometric, four Bernoulli and one uniform sampler, after Canonne, Kamath and Steinke.
    cases: ["dp/stream/*", "dp/bracket/*"]
  - id: claim-layer-trace
    at: Sections 8.2 and 8.3.4
    what: Testing every layer over 10^6 traced calls names bernoulli_exp1 as the first one at fault.
    cases: ["dp/trace/*"]
  - id: figure-8.1
    at: Figure 8.1
    what: The two uniform layers fit, with chi-square 9.04 and 6.83 on 9 degrees of freedom.
    cases: ["dp/printed-layer-p/figure-8.1", "dp/trace/thesis-faulty"]
  - id: claim-coin-z-test
    at: Section 8.3.2
    what: A coin is judged by z = (observed - p)/sqrt(p (1 - p)/n).
    cases: ["dp/printed-z/*"]
  - id: claim-mean-exponential-coin
    at: Section 8.3.2
    what: The exponential coins should succeed at (1 - 1/e)/(b (1 - e^(-1/b))), or 0.6643 for b = 10.
    cases: ["dp/trace/faulty-division", "dp/trace/sound"]
  - id: figure-8.2
    at: Figure 8.2
    what: "The fair and the rational coin fit: 0.5003 against 0.5, and 0.1002 against 0.1."
    cases: ["dp/printed-z/standard", "dp/printed-z/rational", "dp/printed-layer-p/figure-8.2"]
  - id: figure-8.3
    at: Figure 8.3
    what: "Both exponential coins fail: 0.6696 against 0.6643, z = 11.3."
    erratum: The caption swaps left and right against the panels' labels.
    cases: ["dp/printed-z/faulty-exp", "dp/trace/faulty-division", "dp/trace/thesis-faulty"]
  - id: claim-geometric-mass
    at: Section 8.3.3
    what: The geometric samplers should have mass (1 - e^-x) e^(-xk), with x = 1 (slow) or 1/b (fast).
    cases: ["dp/law/geometric/*", "dp/bracket/geometric_*/*"]
  - id: figure-8.4
    at: Figure 8.4
    what: The slow geometric sampler fits; the fast one fails with a chi-square near 1,900.
    cases: ["dp/trace/thesis-faulty"]
  - id: claim-slow-geometric-bias
    at: Section 8.3.3
    what: The slow geometric sampler is thought to pass because its bias is small.
    erratum: "It has no bias: a numerator of 1 never meets the faulty division."
    cases: ["dp/bracket/faulty-division-spares-1"]
  - id: figure-8.5
    at: Figure 8.5
    what: OpenDP's discrete Laplace noise is centred but fails with a chi-square near 2,100.
    cases: ["dp/trace/thesis-faulty", "dp/fit/laplace/10"]
  - id: claim-artifact-cause
    at: Section 8.4
    what: The artifact is put down to rounding errors that build up over many coin flips.
    erratum: The coins are exact rationals; dashu-ratio 0.4.0 and 0.4.1 divide a rational by an integer wrongly when the integer shares a factor with its numerator.
    cases: ["dp/bracket/faulty-division", "dp/bracket/bernoulli_exp1/*"]
  - id: algorithm-1
    at: Algorithm 1
    what: An exp(-x) coin that compares a 128-bit uniform with successive Taylor partial sums.
    erratum: "It is not exact: it succeeds with probability ceil(2^128 exp(-x))/2^128."
    cases: ["dp/algorithm-1/*", "dp/stream/*/algorithm-1"]
  - id: figure-8.6
    at: Figure 8.6
    what: The partial sums close in on exp(-x) until the uniform draw falls outside them.
    cases: ["dp/algorithm-1/threshold-at-1"]
  - id: figure-8.7
    at: Figure 8.7
    what: "With Algorithm 1 both exponential coins fit: 0.6651 against 0.6643, z = 1.80."
    erratum: The caption swaps left and right against the panels' labels.
    cases: ["dp/printed-z/algorithm-1", "dp/printed-layer-p/figure-8.7", "dp/trace/*algorithm-1"]
  - id: figure-8.8
    at: Figure 8.8
    what: "With Algorithm 1 both geometric samplers fit: chi-square 9.74 on 13 and 145.5 on 138 degrees of freedom."
    cases: ["dp/printed-layer-p/figure-8.8", "dp/trace/*algorithm-1"]
  - id: figure-8.9
    at: Figure 8.9
    what: "With Algorithm 1 the discrete Laplace noise fits: chi-square 275.4 on 276 degrees of freedom."
    cases: ["dp/printed-layer-p/figure-8.9", "dp/fit/laplace/algorithm-1"]
  - id: claim-noise-moments
    at: Section 8.6
    what: At scale 10 the geometric law has mean 9.508 and variance 99.92, and the discrete Laplace law variance 199.83.
    cases: ["dp/moments/*"]

  # Appendix A
  - id: algorithm-2
    at: Algorithm 2
    what: "The excursion statistic: the largest distance of a running sum from its mean trend."
    cases: ["sp800-90b/iid/example/excursion"]
  - id: algorithm-3
    at: Algorithm 3
    what: The number of runs of rises and falls, a tie counting as a rise.
    cases: ["sp800-90b/iid/example/directional-runs"]
  - id: algorithm-4
    at: Algorithm 4
    what: The mean length of the successive stretches that end at their first repeated value.
    cases: ["sp800-90b/iid/example/collision"]
  - id: algorithm-5
    at: Algorithm 5
    what: The number of samples equal to the one a lag p later.
    cases: ["sp800-90b/iid/example/periodicity"]
  - id: algorithm-6
    at: Algorithm 6
    what: The bzip2 size of the samples written in decimal with spaces between.
    cases: ["sp800-90b/iid/example/compression"]
  - id: algorithm-7
    at: Algorithm 7
    what: "The permutation test: shuffle, count larger and equal statistics, and apply Equations 3.1 and 3.2."
    cases: ["sp800-90b/iid/permutation/*", "sp800-90b/iid/rule/*"]

  # Appendix B
  - id: table-B.1
    at: Table B.1
    what: IID verdicts and nibble min-entropy for SET and CLEAR.
    cases: ["thesis/table-B.1/*"]
  - id: table-B.2
    at: Table B.2
    what: Battery failures and set grades for SET and CLEAR; every manipulated set is discarded.
    cases: ["thesis/table-B.2/set/*", thesis/table-3.1/set/csprng]

  # Appendix C
  - id: table-C.1
    at: Table C.1
    what: "Sign tests for every source: all bins, width 5."
    cases: [dp-audit/table-C.1]
  - id: table-C.2
    at: Table C.2
    what: "Sign tests for every source: central bins, width 5."
    cases: [dp-audit/table-C.2]

  # Appendix D
  - id: table-D.1
    at: Table D.1
    what: "Shares of bins beyond 1 and 2 sigma for the baselines: central bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.1]
  - id: table-D.2
    at: Table D.2
    what: "Shares of bins beyond 1 and 2 sigma for CLEAR: central bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.2]
  - id: table-D.3
    at: Table D.3
    what: "Shares of bins beyond 1 and 2 sigma for SET: central bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.3]
  - id: table-D.4
    at: Table D.4
    what: "Shares of bins beyond 1 and 2 sigma for FLIP: central bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k]. FLIP-M8's 0.067 is 0.066 even so.
    cases: [dp-audit/table-D.4, "dp-audit/table-D.4/*"]
  - id: table-D.5
    at: Table D.5
    what: "Shares of bins beyond 1 and 2 sigma for ALTERNATE: central bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.5]
  - id: table-D.6
    at: Table D.6
    what: "Shares of bins beyond 1 and 2 sigma for CORRELATION: central bins, width 1."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.6]
  - id: table-D.7
    at: Table D.7
    what: "Shares of bins beyond 1 and 2 sigma for the baselines: all bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.7]
  - id: table-D.8
    at: Table D.8
    what: "Shares of bins beyond 1 and 2 sigma for CLEAR: all bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.8]
  - id: table-D.9
    at: Table D.9
    what: "Shares of bins beyond 1 and 2 sigma for SET: all bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k]. SET-M32's 0.037 is 0.036 even so.
    cases: [dp-audit/table-D.9, "dp-audit/table-D.9/*"]
  - id: table-D.10
    at: Table D.10
    what: "Shares of bins beyond 1 and 2 sigma for FLIP: all bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.10]
  - id: table-D.11
    at: Table D.11
    what: "Shares of bins beyond 1 and 2 sigma for ALTERNATE: all bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.11]
  - id: table-D.12
    at: Table D.12
    what: "Shares of bins beyond 1 and 2 sigma for CORRELATION: all bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.12]
  - id: table-D.13
    at: Table D.13
    what: "Shares of bins beyond 1 and 2 sigma for the baselines: central bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.13]
  - id: table-D.14
    at: Table D.14
    what: "Shares of bins beyond 1 and 2 sigma for CLEAR: central bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.14]
  - id: table-D.15
    at: Table D.15
    what: "Shares of bins beyond 1 and 2 sigma for SET: central bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.15]
  - id: table-D.16
    at: Table D.16
    what: "Shares of bins beyond 1 and 2 sigma for FLIP: central bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.16]
  - id: table-D.17
    at: Table D.17
    what: "Shares of bins beyond 1 and 2 sigma for ALTERNATE: central bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.17]
  - id: table-D.18
    at: Table D.18
    what: "Shares of bins beyond 1 and 2 sigma for CORRELATION: central bins, width 5."
    erratum: The p-values are P[X > k] and should be P[X >= k].
    cases: [dp-audit/table-D.18]

  # Appendix E
  - id: table-E.1
    at: Table E.1
    what: "Chi-square fits for every source: all bins, width 5."
    cases: [dp-audit/table-E.1]
  - id: table-E.2
    at: Table E.2
    what: "Chi-square fits for every source: central bins, width 5."
    cases: [dp-audit/table-E.2]
