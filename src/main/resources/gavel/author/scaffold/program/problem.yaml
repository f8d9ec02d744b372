name: "@ID@"
limits: {time: 1s, memory: 256MB}
reference: @REFERENCE@   # supplies every answer that is not given below
examples: solutions         # each must get the verdict that its folder names

# What a legal input looks like. It validates tests, generates them and shrinks failing ones.
input:
  - line: {n: 1..1000}
  - line: {a: {length: n, values: -1e9..1e9}}

groups:
  - name: samples
    points: 0
    tests:
      - {name: sample, input: "3\n1 -2 4\n", answer: "3\n"}
  - name: main
    points: 100
    tests:
      - {name: beyond-int, input: "3\n1000000000 1000000000 1000000000\n"}
      - {name: random, count: 20, seed: 1}
      - {edges: true}       # the smallest and the largest inputs that the shape allows
