name: Echo
limits: {time: 2s, memory: 128MB}
tests:
  - files: ../../testdata/echo/*.in
