name: string
limits: {time: 5s, memory: 128MB}
reference: Zero.java
input:
  - line: {c: {alphabet: ACGT}, s: {length: 1..200, alphabet: a-zA-Z0-9}}
tests: [{count: 20, seed: 7}]
