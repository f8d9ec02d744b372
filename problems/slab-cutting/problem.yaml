name: Slab cutting
aliases: [2339]
limits: {time: 2s, memory: 128MB, languages: {python: {time: 8s}}}
reference: Reference.java
generator: Generator.java
validator: Validator.java   # counts the crystals and impurities, which the shape cannot

input:
  - line: {N: 2..20}   # one cell cannot hold both an impurity and a crystal
  - grid: {rows: N, columns: N, values: 0..2, weights: {0: 12}}

groups:
  - name: samples
    points: 0
    tests:
      - files: ../../testdata/slab-cutting/sample-*.in
  # Published solutions differ on whether a crystal blocks a line, and on whether ways are counted
  # by line or by impurity. All four readings agree on these slabs, and none needs memoising.
  - name: slabs
    points: 100
    tests:
      - files: ../../testdata/slab-cutting/slab-*.in
  # The rest of the statement, smallest first: a crystal on the line, two impurities on a line, and
  # dense slabs, of which the last takes five billion calls without a memo. Any new slab on which
  # the readings differ belongs here.
  - name: extra
    extra: true
    tests:
      - files: ../../testdata/slab-cutting/extra-*.in
