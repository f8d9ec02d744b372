name: Sum
limits: {time: 5s, memory: 256MB}
groups:
  - {name: samples, points: 60, tests: [{name: sample, input: "1 2", answer: "3"}]}
  - {name: hidden, points: 40, tests: [{name: large, input: "7654321000 1", answer: "7654321001"}]}
