name: grids
limits: {time: 5s, memory: 128MB}
reference: Zero.java
input:
  - line: {h: 1..30, w: 1..30}
  - grid: {rows: h, columns: w, alphabet: ".#", weights: {".": 3}}
  - grid: {rows: w, columns: 2, values: 0..h}
tests: [{count: 20, seed: 7}]
