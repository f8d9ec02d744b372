name: Sum of two
limits: {time: 2s, memory: 128MB}
tests:
  - {name: small, input: "1 2\n", answer: "3\n"}
  - {name: negative, input: "-5 3\n", answer: "-2\n"}
  - {name: large, input: "2000000000 2000000000\n", answer: "4000000000\n"}
