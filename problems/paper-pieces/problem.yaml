name: Paper pieces
aliases: [14391]
limits: {time: 2s, memory: 512MB, languages: {python: {time: 8s}}}
reference: Reference.java
generator: Generator.java

input:
  - line: {N: 1..4, M: 1..4}
  - grid: {rows: N, columns: M, alphabet: 0-9, weights: {0: 12}}

groups:
  - name: samples
    points: 0
    tests:
      - files: ../../testdata/paper-pieces/sample-*.in
  # Every size, and each usual mistake at every size where it can show.
  - name: sheets
    points: 100
    tests:
      - files: ../../testdata/paper-pieces/sheet-*.in
