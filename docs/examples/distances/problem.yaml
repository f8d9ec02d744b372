name: Distances
limits: {time: 1s, memory: 256MB}
reference: reference.cpp
examples: solutions
input:
  - line: {n: 2..1e5}
  - tree: {vertices: n, with: {w: 1..1000}}
groups:
  - {name: samples, points: 0, tests: [{name: sample, input: "3\n1 2 5\n2 3 1", answer: 12}]}
  - name: small
    points: 20
    scoring: all
    where: {n: 2..100}
    tests: [{count: 6, seed: 1}]
  - name: unit
    points: 30
    scoring: all
    where: {w: 1}
    tests:
      - {count: 4, seed: 2}
      - generate: gen.py path 100000 1
  - name: full
    points: 50
    scoring: all
    needs: [small, unit]
    tests:
      - generate: gen.py path 100000 1000
      - {generate: gen.py random 100000 1000, count: 2}
promises:
  quadratic.cpp: {passes: [small]}
  unweighted.cpp: {score: 30}
