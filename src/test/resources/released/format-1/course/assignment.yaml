name: Week 1
problems:
  - {problem: twice, weight: 30}
  - {problem: guess, weight: 10, file: ["Guess.*", "g.py"]}
