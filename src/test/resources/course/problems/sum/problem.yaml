name: Sum of two
aliases: [1000]
limits: {time: 2s, memory: 128MB, languages: {python: {time: 3s}}}
reference: Reference.java
input:
  - line: {A: -9000000000..9000000000, B: -9000000000..9000000000}
groups:
  - {name: samples, points: 0, tests: [{name: sample, input: "1 2\n", answer: "3\n"}]}
  - {name: open, points: 60, tests: [{name: zero, input: "0 5\n"}, {name: negative, input: "-5 3\n"}]}
  - {name: secret, points: 40, hidden: true, tests: [{name: large, input: "7654321000 1\n"}]}
  - {name: beyond, extra: true, tests: [{name: twins, input: "4 4\n"}]}
