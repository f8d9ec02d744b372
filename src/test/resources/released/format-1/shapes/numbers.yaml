name: numbers
limits: {time: 5s, memory: 128MB}
reference: Zero.java
input:
  - line: {a: -1e9..1e9, b: 0..10^18}
tests: [{count: 20, seed: 7}]
