name: cases
limits: {time: 5s, memory: 128MB}
reference: Zero.java
input:
  - line: {t: 1..5}
  - repeat:
      times: t
      lines:
        - line: {n: 2..100, m: 0..n*(n-1)/2}
        - repeat:
            times: m
            lines:
              - line: {u: 1..n, v: u+1..n, cost: 1..100}
tests: [{count: 20, seed: 7}]
