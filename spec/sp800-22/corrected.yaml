section: SP 800-22 corrected p-values
about: The p-values that verdicts use, on the first 10^6 bits of e. An erratum's printed value is that of NIST's tool.
cite: {doc: sp800-22}
provenance: A separate computation from the bits with numpy and mpmath, with class probabilities as exact fractions.
tolerance: {abs: 1e-9}
cases:
  - id: sp800-22/corrected/runs
    cite: {at: Section 2.3}
    procedure: sp800-22/runs
    input: {source: e, bytes: 125000}
    expect: {corrected_p: [0.561240257760]}
    erratum:
      printed: {corrected_p: [0.561916885030]}
      why: The frequency prerequisite gives p = 0 to one ideal sequence in 16,000.
  - id: sp800-22/corrected/longest-run
    cite: {at: Section 2.4}
    procedure: sp800-22/longest-run
    input: {source: e, bytes: 125000}
    expect: {corrected_p: [0.748701912052]}
    erratum:
      printed: {corrected_p: [0.718945329899]}
      why: The class probabilities for blocks of 10,000 bits are wrong in the third decimal.
  - id: sp800-22/corrected/overlapping-template
    cite: {at: Section 2.8}
    procedure: sp800-22/overlapping-template
    input: {source: e, bytes: 125000}
    expect: {corrected_p: [0.167113238950]}
    erratum:
      printed: {corrected_p: [0.110433685414]}
      why: NIST's tool overwrites the right class probabilities with the old approximation.
  - id: sp800-22/corrected/linear-complexity
    cite: {at: Section 2.10}
    procedure: sp800-22/linear-complexity
    input: {source: e, bytes: 125000}
    expect: {corrected_p: [0.816664000078]}
    erratum:
      printed: {corrected_p: [0.826334770404]}
      why: NIST's tool has 0.01047 for 1/96.
  - id: sp800-22/corrected/rank
    cite: {at: Section 2.5}
    procedure: sp800-22/rank
    input: {source: e, bytes: 125000}
    expect: {corrected_p: [0.295801988179]}
  - id: sp800-22/corrected/dft
    cite: {at: Section 2.6}
    procedure: sp800-22/dft
    input: {source: e, bytes: 125000}
    expect: {corrected_p: [0.851198175978]}
    erratum:
      printed: {corrected_p: [0.847186705069]}
      why: The variance divisor is 3.79, not 4.
  - id: sp800-22/corrected/universal
    cite: {at: Section 2.9}
    procedure: sp800-22/universal
    input: {source: e, bytes: 125000}
    expect: {corrected_p: [0.293626936773]}
    erratum:
      printed: {corrected_p: [0.282567947826]}
      why: Maurer's variance factor is a fit, 2% too small at this length; Coron and Naccache derive it.
  - id: sp800-22/corrected/approximate-entropy
    cite: {at: Section 2.12}
    procedure: sp800-22/approximate-entropy
    input: {source: e, bytes: 125000}
    expect: {corrected_p: [0.704064909026]}
  - id: sp800-22/corrected/non-overlapping-template
    cite: {at: Section 2.7}
    procedure: sp800-22/non-overlapping-template
    input: {source: e, bytes: 125000}
    expect: {corrected_p: {0: 0.074890267387, 147: 0.248485400548}}
  - id: sp800-22/corrected/random-excursions
    cite: {at: Section 2.14}
    procedure: sp800-22/random-excursions
    input: {source: e, bytes: 125000}
    expect: {corrected_p: [0.555266059284, 0.246952166495, 0.147557637627, 0.007256751111, 0.775546898847,
                           0.397491147323, 0.780014554081, 0.750323484676]}
  - id: sp800-22/corrected/random-excursions-variant
    cite: {at: Section 2.15}
    procedure: sp800-22/random-excursions-variant
    input: {source: e, bytes: 125000}
    expect: {corrected_p: [0.857996308484, 0.792868887721, 0.568958180663, 0.484077951785, 0.629319487596,
                           0.917074669113, 0.934598119520, 0.815340198493, 0.826352473837, 0.132455365221,
                           0.191278358576, 0.433849666975, 0.939178361606, 0.513222507034, 0.456069955234,
                           0.521001804433, 0.547159546207, 0.601095295179]}
  - id: sp800-22/corrected/random-excursions-variant/fewest-cycles
    about: Alternating bits make exactly the 500 cycles that the test needs, and never reach state -9.
    cite: {at: Section 2.15}
    provenance: erfc(500 / sqrt(2 x 500 x 34)), and erfc(sqrt(-500 ln(17 / 18))).
    procedure: sp800-22/random-excursions-variant
    input: {source: markov, p01: 1, p10: 1, bytes: 125}
    tolerance: {rel: 1e-8}
    expect: {p: {0: 0.0001256537545}, corrected_p: {0: 4.020839852e-14}}
