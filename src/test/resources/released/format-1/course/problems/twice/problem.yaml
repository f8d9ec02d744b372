name: Twice
aliases: [double]
limits: {time: 5s, memory: 128MB, output: 1MB, languages: {python: {time: 6s, memory: 256MB, output: 2MB}}}
reference: Twice.java
generator: generator.py
validator: {program: validator.py, convention: testlib}
checker: {tolerance: 1e-6}
examples: examples
input:
  - line: {n: 0..99}
groups:
  - {name: samples, points: 0, tests: [{name: sample, input: "2", answer: "4"}]}
  - {name: open, points: 60, scoring: each, tests: [{files: data/*.in}]}
  - {name: closed, points: 40, scoring: all, hidden: true, tests: [{name: made, count: 1, seed: 7}]}
  - {name: beyond, extra: true, tests: [{input: "0"}]}
