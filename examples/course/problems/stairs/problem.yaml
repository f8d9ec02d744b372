name: Stairs
limits: {time: 2s, memory: 256MB}
groups:
  - name: samples
    points: 10
    tests:
      - {name: sample-1, input: "4", answer: "10"}
  - name: small
    points: 40
    tests:
      - {name: one-step, input: "1", answer: "1"}
      - {name: hundred, input: "100", answer: "5050"}
  - name: hidden
    points: 50
    tests:
      - {name: high, input: "70001", answer: "2450105001", hint: "Does the answer fit in 32 bits?"}
      - {name: highest, input: "1000000000", answer: "500000000500000000"}
