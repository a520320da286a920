about: The thesis's protocol for a set of 20 files of 2 Gbit, with its grades beside the verdict.
false_alarm_rate: 1e-3
sp800-22:
  sequence_bits: 1000000
testu01:
  each: [rabbit]
  set: [alphabit, crush]
  grades: true
entropy:
  blocks: 1
diagnosis:
