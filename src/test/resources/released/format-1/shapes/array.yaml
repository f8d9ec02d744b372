name: array
limits: {time: 5s, memory: 128MB}
reference: Zero.java
input:
  - line: {n: 1..1000}
  - line: {a: {length: n, values: -1000..1000}}
  - line: {k: "1..min(n, 20)", b: {length: 0..k, values: 0..3, weights: {0: 12}}}
tests: [{count: 20, seed: 7}]
