name: Week 1
problems:
  - {problem: sum, weight: 50}
  - {problem: echo, weight: 10, file: "Repeat.*"}
