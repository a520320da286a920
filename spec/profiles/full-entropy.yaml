about: The output is meant to be independent, uniform bits, as from a conditioned source or a DRBG.
false_alarm_rate: 1e-3
sp800-22:
  sequence_bits: 1000000
testu01:
  each: [rabbit, alphabit]
entropy:
  blocks: 3
health:
diagnosis:
