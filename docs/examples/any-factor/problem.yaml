name: Any factor
limits: {time: 1s, memory: 256MB}
reference: smallest.py
checker: {program: checker.py}
examples: examples

tests:
  - {name: sample, input: 12}
  - {name: square, input: 49}
  - {name: large, input: 999999999}
