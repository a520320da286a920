section: Thesis Tables 3.1 and B.2
about: >-
  The whole protocol on sets far shorter than the thesis's 40 Gbit. Every manipulated set is still discarded, and up to M8
  all 17 of Alphabit's statistics already fail. The other counts grow with the data; `reproduce --published` compares them.
cite: {doc: thesis}
provenance: Printed in the thesis.
procedure: grade/protocol
cases:
  - id: thesis/table-3.1/set/csprng
    about: Printed as SILVER. Which grade above DISCARDED a sound set earns is a matter of chance.
    cite: {at: Tables 3.1 and B.2}
    params: {files: 2, file_bits: 1e6}
    input: {source: ctr-drbg, bytes: 250000}
    expect: {discarded: false}
    false_alarm: 0.02
    rejects:
      set-m64: {input: {manipulate: set-m64}}
  - id: thesis/table-3.1/set/alternate-m4
    cite: {at: Table 3.1}
    params: {files: 2, file_bits: 1e6}
    input: {source: splitmix64, bytes: 250000, manipulate: alternate-m4}
    expect: {grade: DISCARDED, alphabit: {failures: 17}}
  - id: thesis/table-3.1/set/alternate-m8
    cite: {at: Table 3.1}
    params: {files: 2, file_bits: 1e6}
    input: {source: splitmix64, bytes: 250000, manipulate: alternate-m8}
    expect: {grade: DISCARDED, alphabit: {failures: 17}}
  - id: thesis/table-3.1/set/alternate-m16
    cite: {at: Table 3.1}
    tier: full
    params: {files: 2, file_bits: 4e6}
    input: {source: splitmix64, bytes: 1000000, manipulate: alternate-m16}
    expect: {grade: DISCARDED}
  - id: thesis/table-3.1/set/alternate-m32
    cite: {at: Table 3.1}
    tier: full
    params: {files: 2, file_bits: 4e6}
    input: {source: splitmix64, bytes: 1000000, manipulate: alternate-m32}
    expect: {grade: DISCARDED}
  - id: thesis/table-3.1/set/alternate-m64
    cite: {at: Table 3.1}
    tier: full
    params: {files: 2, file_bits: 16e6}
    input: {source: splitmix64, bytes: 4000000, manipulate: alternate-m64}
    expect: {grade: DISCARDED}
  - id: thesis/table-3.1/set/flip-m4
    cite: {at: Table 3.1}
    params: {files: 2, file_bits: 1e6}
    input: {source: splitmix64, bytes: 250000, manipulate: flip-m4}
    expect: {grade: DISCARDED, alphabit: {failures: 17}}
  - id: thesis/table-3.1/set/flip-m8
    cite: {at: Table 3.1}
    params: {files: 2, file_bits: 1e6}
    input: {source: splitmix64, bytes: 250000, manipulate: flip-m8}
    expect: {grade: DISCARDED, alphabit: {failures: 17}}
  - id: thesis/table-3.1/set/flip-m16
    cite: {at: Table 3.1}
    tier: full
    params: {files: 2, file_bits: 4e6}
    input: {source: splitmix64, bytes: 1000000, manipulate: flip-m16}
    expect: {grade: DISCARDED}
  - id: thesis/table-3.1/set/flip-m32
    cite: {at: Table 3.1}
    tier: full
    params: {files: 2, file_bits: 4e6}
    input: {source: splitmix64, bytes: 1000000, manipulate: flip-m32}
    expect: {grade: DISCARDED}
  - id: thesis/table-3.1/set/flip-m64
    cite: {at: Table 3.1}
    tier: full
    params: {files: 2, file_bits: 16e6}
    input: {source: splitmix64, bytes: 4000000, manipulate: flip-m64}
    expect: {grade: DISCARDED}
  - id: thesis/table-3.1/set/correlation-m4
    cite: {at: Table 3.1}
    params: {files: 2, file_bits: 1e6}
    input: {source: splitmix64, bytes: 250000, manipulate: correlation-m4}
    expect: {grade: DISCARDED, alphabit: {failures: 17}}
  - id: thesis/table-3.1/set/correlation-m8
    cite: {at: Table 3.1}
    params: {files: 2, file_bits: 1e6}
    input: {source: splitmix64, bytes: 250000, manipulate: correlation-m8}
    expect: {grade: DISCARDED, alphabit: {failures: 17}}
  - id: thesis/table-3.1/set/correlation-m16
    cite: {at: Table 3.1}
    tier: full
    params: {files: 2, file_bits: 4e6}
    input: {source: splitmix64, bytes: 1000000, manipulate: correlation-m16}
    expect: {grade: DISCARDED}
  - id: thesis/table-3.1/set/correlation-m32
    cite: {at: Table 3.1}
    tier: full
    params: {files: 2, file_bits: 4e6}
    input: {source: splitmix64, bytes: 1000000, manipulate: correlation-m32}
    expect: {grade: DISCARDED}
  - id: thesis/table-3.1/set/correlation-m64
    cite: {at: Table 3.1}
    tier: full
    params: {files: 2, file_bits: 16e6}
    input: {source: splitmix64, bytes: 4000000, manipulate: correlation-m64}
    expect: {grade: DISCARDED}
  - id: thesis/table-B.2/set/set-m4
    cite: {at: Table B.2}
    params: {files: 2, file_bits: 1e6}
    input: {source: splitmix64, bytes: 250000, manipulate: set-m4}
    expect: {grade: DISCARDED, alphabit: {failures: 17}}
  - id: thesis/table-B.2/set/set-m8
    cite: {at: Table B.2}
    params: {files: 2, file_bits: 1e6}
    input: {source: splitmix64, bytes: 250000, manipulate: set-m8}
    expect: {grade: DISCARDED, alphabit: {failures: 17}}
  - id: thesis/table-B.2/set/set-m16
    cite: {at: Table B.2}
    tier: full
    params: {files: 2, file_bits: 4e6}
    input: {source: splitmix64, bytes: 1000000, manipulate: set-m16}
    expect: {grade: DISCARDED}
  - id: thesis/table-B.2/set/set-m32
    cite: {at: Table B.2}
    tier: full
    params: {files: 2, file_bits: 4e6}
    input: {source: splitmix64, bytes: 1000000, manipulate: set-m32}
    expect: {grade: DISCARDED}
  - id: thesis/table-B.2/set/set-m64
    cite: {at: Table B.2}
    tier: full
    params: {files: 2, file_bits: 16e6}
    input: {source: splitmix64, bytes: 4000000, manipulate: set-m64}
    expect: {grade: DISCARDED}
  - id: thesis/table-B.2/set/clear-m4
    cite: {at: Table B.2}
    params: {files: 2, file_bits: 1e6}
    input: {source: splitmix64, bytes: 250000, manipulate: clear-m4}
    expect: {grade: DISCARDED, alphabit: {failures: 17}}
  - id: thesis/table-B.2/set/clear-m8
    cite: {at: Table B.2}
    params: {files: 2, file_bits: 1e6}
    input: {source: splitmix64, bytes: 250000, manipulate: clear-m8}
    expect: {grade: DISCARDED, alphabit: {failures: 17}}
  - id: thesis/table-B.2/set/clear-m16
    cite: {at: Table B.2}
    tier: full
    params: {files: 2, file_bits: 4e6}
    input: {source: splitmix64, bytes: 1000000, manipulate: clear-m16}
    expect: {grade: DISCARDED}
  - id: thesis/table-B.2/set/clear-m32
    cite: {at: Table B.2}
    tier: full
    params: {files: 2, file_bits: 4e6}
    input: {source: splitmix64, bytes: 1000000, manipulate: clear-m32}
    expect: {grade: DISCARDED}
  - id: thesis/table-B.2/set/clear-m64
    cite: {at: Table B.2}
    tier: full
    params: {files: 2, file_bits: 16e6}
    input: {source: splitmix64, bytes: 4000000, manipulate: clear-m64}
    expect: {grade: DISCARDED}
