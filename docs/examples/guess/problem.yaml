name: Guess the number
limits: {time: 1s, memory: 256MB}
reference: halving.py
interactor: interactor.py
examples: examples

# Only the interactor sees an input.
tests:
  - {name: lowest, input: 1}
  - {name: middle, input: 42}
  - {name: highest, input: 100}
