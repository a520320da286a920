section: Diagnosis
about: Where a source is broken. The sources' laws give the places and the sizes of their faults.
cite: {doc: entrospec, at: docs/evidence.md}
procedure: diagnosis
cases:
  - id: diagnosis/counts
    about: Across a batch's edge, and for the far lags in the first 2^20 bits.
    provenance: Counted with NumPy. The thresholds are sqrt(2 ln(6 cells / 1e-5)).
    params: {width: 7, lags: [1, 17, 64, 65, 1088, 2048]}
    input: {source: sha256-ctr, label: a, bytes: 400000}
    expect:
      ones: [227931, 228602, 228796, 228550, 228121, 228420, 228518]
      differing: [1600554, 1598327, 1599668, 523873, 523507, 523143]
      critical_z: {value: [6.4722188014, 6.4698228601, 6.9844292428], abs: 1e-9}
  - id: diagnosis/clean
    provenance: An ideal source has no fault.
    input: {source: sha256-ctr, label: b, bytes: 125000}
    expect: {verdict: pass, named: 0}
    false_alarm: 1e-5
    rejects:
      set-bit: {input: {manipulate: set-m32}}
      copied-bit: {input: {manipulate: correlation-m16}}
  - id: diagnosis/flip-m64
    about: FLIP changes its own chooser for the values 0 to 5, and so sets each of the six lowest bits once more in 64.
    provenance: By enumeration, each has 33/64 ones. The tolerance is 5 standard errors.
    input: {source: sha256-ctr, label: a, bytes: 1600000, manipulate: flip-m64}
    expect:
      verdict: fail
      findings:
        0: {kind: position, width: 64, position: 58, ones: {value: 0.515625, abs: 5.6e-3}}
        5: {kind: position, width: 64, position: 63, ones: {value: 0.515625, abs: 5.6e-3}}
    false_alarm: 1e-5
    rejects:
      clean: {input: {source: sha256-ctr, label: a, bytes: 125000}}
  - id: diagnosis/markov
    about: Lag 2 echoes lag 1, and the chain's wider spread is no bias and no drift.
    provenance: The correlation at lag 1 is 1 - p01 - p10.
    input: {source: markov, p01: 0.1, p10: 0.1, bytes: 125000}
    expect: {named: 1, findings: [{kind: lag, lag: 1, correlation: {value: 0.8, abs: 3e-3}}]}
    false_alarm: 1e-4
    rejects:
      independent: {input: {source: biased, p: 0.9, bytes: 125000}}
  - id: diagnosis/biased
    about: Bias makes bits agree at every lag, which is no correlation.
    provenance: The coin's probability.
    input: {source: biased, p: 0.9, bytes: 125000}
    expect: {named: 1, findings: [{kind: bias, ones: {value: 0.9, abs: 1.5e-3}}]}
    false_alarm: 1e-4
    rejects:
      fair: {input: {source: biased, p: 0.5, bytes: 125000}}
  - id: diagnosis/too-short
    provenance: A pass is never a default.
    input: {source: sha256-ctr, label: a, bytes: 2040}
    expect: {verdict: inconclusive}
