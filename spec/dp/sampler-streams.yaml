section: DP samplers, bit for bit
about: The same bits give the same samples, in every implementation and every release.
cite: {doc: thesis, at: Section 8.1}
provenance: >
  The rules of docs/dp-samplers.md in Python's exact fractions, with each coin decided by halving an interval, and
  Algorithm 1's by mpmath's exponential.
procedure: dp/discrete-noise
cases:
  - id: dp/stream/laplace/1-over-1000
    params: {sampler: discrete-laplace, scale: "1/1000", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 4848, sha256: af2a7b9426a7e290244f7d94d5909dd041aa3c7486b1f850babf7580b45cffa6}
  - id: dp/stream/laplace/2-over-3
    params: {sampler: discrete-laplace, scale: "2/3", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 5861, sha256: 36d720cd3cbea3d339a857fb013719e37892e38ff0b7a1a685995abca4fb2946}
  - id: dp/stream/laplace/1
    params: {sampler: discrete-laplace, scale: "1", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 3511, sha256: ef313b3ddb7ae4a8313bf679f8cd0c932a10c15432d0caad51950c615c36d81d}
  - id: dp/stream/laplace/10
    params: {sampler: discrete-laplace, scale: "10", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect:
      bits_read: 9837
      sha256: a098fbdcaf7aaf4cc6363c3dfdd2cf6d3e3634cd231163caa98cdd65e96c5eb5
      # By NumPy, from the text that has this digest.
      first: {value: [0.0, 1.0, -5.0, -6.0], abs: 1e-6}
      mean: {value: -1.062000, abs: 1e-6}
      variance: {value: 206.246156, abs: 1e-6}
  - id: dp/stream/laplace/10.024512345678901
    params: {sampler: discrete-laplace, scale: "10.024512345678901", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 83903, sha256: b6cea50e3ccac766bd4702cf685aece68cc7cfdc6e5b0f5e216f979786c56391}
  - id: dp/stream/laplace/1e6
    params: {sampler: discrete-laplace, scale: "1e6", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 22006, sha256: 9c745376a4d28baa6ff87ffa527d0e907b2f9a43ccd5c0a5617039b08ffba98d}
  - id: dp/stream/laplace/18446744073709551615
    params: {sampler: discrete-laplace, scale: "18446744073709551615", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 53549, sha256: 9531f2698c4dd02dbcc5e152a2462b377d1e6cfaf4972b7af4b42e322ec8d493}
  - id: dp/stream/laplace/1e30
    params: {sampler: discrete-laplace, scale: "1e30", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 111481, sha256: a274efd34b9d11b3399ab597bf330d0f6243b39e00502131be2792fa7667d0ae}
  - id: dp/stream/laplace/algorithm-1
    params: {sampler: discrete-laplace, scale: "10", count: 500, variant: taylor}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 208618, sha256: 77fdfa20b51cde9f7dd2bd9a35b3092b9e60fc281c2ecdb5430c0db6ddf06926}
  - id: dp/stream/gaussian/1-over-1000
    params: {sampler: discrete-gaussian, scale: "1/1000", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 10647, sha256: af2a7b9426a7e290244f7d94d5909dd041aa3c7486b1f850babf7580b45cffa6}
  - id: dp/stream/gaussian/2-over-3
    params: {sampler: discrete-gaussian, scale: "2/3", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 7570, sha256: 66f6183413aef56aa49373a1ee6f24ad4a3a0ebd4772125fda761478dfb78b0d}
  - id: dp/stream/gaussian/1
    params: {sampler: discrete-gaussian, scale: "1", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 10622, sha256: b5f35f8034db1e35653a95009b03c4b276428887000202f66dcb3b9a08e1582f}
  - id: dp/stream/gaussian/10
    params: {sampler: discrete-gaussian, scale: "10", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 13531, sha256: 120fd6d0678593f4c536a8b43eeaace5a3fa663d6f46119e1a881623671ecf05}
  - id: dp/stream/gaussian/10.024512345678901
    params: {sampler: discrete-gaussian, scale: "10.024512345678901", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 13531, sha256: 96d0726e48aaca9507766a25bf07ec33c1863b174b06bf932b0e16dd469da495}
  - id: dp/stream/gaussian/1e6
    params: {sampler: discrete-gaussian, scale: "1e6", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 29568, sha256: 63b55d6e797904961425393d4fac651857ca2c2a9c2b80574eb26edfa44a2367}
  - id: dp/stream/gaussian/18446744073709551615
    params: {sampler: discrete-gaussian, scale: "18446744073709551615", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 76635, sha256: 174785c76eba1622dfa48292f55947ffbe8c728f2d7d7f8a498a5ace323cd470}
  - id: dp/stream/gaussian/1e30
    params: {sampler: discrete-gaussian, scale: "1e30", count: 500}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 148591, sha256: 91e56c61ee709b2fbb4c0f82b080244da7296a81da14a764f3425a51f8529508}
  - id: dp/stream/gaussian/algorithm-1
    params: {sampler: discrete-gaussian, scale: "10", count: 500, variant: taylor}
    input: {source: sha256-ctr, label: dp, bytes: 100000}
    expect: {bits_read: 349838, sha256: 419cc3b2da114edda6a6ba95d124ca84b4e1a02eab7293dd344e432e20bb8ece}
  - id: dp/stream/uniform_below
    procedure: dp/layer
    params: {layer: uniform_below, argument: 10, count: 24}
    input: {source: sha256-ctr, label: dp, bytes: 1000}
    expect: {bits_read: 164, values: 9 5 7 2 1 9 0 8 7 3 3 8 0 5 4 7 4 4 6 8 4 8 4 4}
  - id: dp/stream/bernoulli_rational
    procedure: dp/layer
    params: {layer: bernoulli_rational, argument: 3/10, count: 24}
    input: {source: sha256-ctr, label: dp, bytes: 1000}
    expect: {bits_read: 33, values: 0 1 0 0 0 0 1 0 0 0 0 1 0 1 1 0 0 1 0 0 0 0 0 0}
  - id: dp/stream/bernoulli_exp1
    procedure: dp/layer
    params: {layer: bernoulli_exp1, argument: 3/10, count: 24}
    input: {source: sha256-ctr, label: dp, bytes: 1000}
    expect: {bits_read: 55, values: 1 0 1 1 1 0 1 1 1 0 0 0 1 1 1 1 1 1 0 0 1 0 1 0}
  - id: dp/stream/bernoulli_exp
    procedure: dp/layer
    params: {layer: bernoulli_exp, argument: 5/4, count: 24}
    input: {source: sha256-ctr, label: dp, bytes: 1000}
    expect: {bits_read: 69, values: 0 1 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 1}
  - id: dp/stream/geometric_slow
    procedure: dp/layer
    params: {layer: geometric_slow, argument: 1/2, count: 24}
    input: {source: sha256-ctr, label: dp, bytes: 1000}
    expect: {bits_read: 125, values: 1 3 0 0 2 2 6 4 1 4 0 3 1 0 8 0 1 2 0 3 0 1 0 2}
  - id: dp/stream/geometric_fast
    procedure: dp/layer
    params: {layer: geometric_fast, argument: 3/20, count: 24}
    input: {source: sha256-ctr, label: dp, bytes: 1000}
    expect: {bits_read: 459, values: 13 6 2 14 13 5 1 18 4 4 20 9 8 28 1 3 1 0 3 24 5 2 3 3}
  - id: dp/stream/entropy-runs-out
    params: {sampler: discrete-laplace, scale: 10, count: 1000}
    input: {source: sha256-ctr, label: dp, bytes: 1000}
    refuses: insufficient-data
  - id: dp/stream/scale-zero
    params: {sampler: discrete-gaussian, scale: 0, count: 1}
    input: {source: sha256-ctr, label: dp, bytes: 1000}
    refuses: bad-parameter
  - id: dp/algorithm-1/threshold
    about: The last uniform that gives true and the first that gives false. No 128-bit threshold is exp(-x) itself.
    cite: {at: Algorithm 1}
    provenance: ceil(2^128 exp(-3/10)), by mpmath at 60 digits.
    procedure: dp/layer
    params: {layer: bernoulli_exp1, argument: 3/10, count: 2, variant: taylor}
    input: {inline: "bda6434e1be02746f969b58b97e40dd8 bda6434e1be02746f969b58b97e40dd9", format: hex}
    expect: {values: 1 0, bits_read: 256}
  - id: dp/algorithm-1/threshold-at-1
    about: The slowest series, then the least and the greatest uniform.
    cite: {at: "Algorithm 1, Figure 8.6"}
    provenance: ceil(2^128 / e), by mpmath at 60 digits.
    procedure: dp/layer
    params: {layer: bernoulli_exp1, argument: 1, count: 4, variant: taylor}
    input:
      inline: >
        5e2d58d8b3bcdf1abadec7829054f90d 5e2d58d8b3bcdf1abadec7829054f90e
        00000000000000000000000000000000 ffffffffffffffffffffffffffffffff
      format: hex
    expect: {values: 1 0 1 0}
