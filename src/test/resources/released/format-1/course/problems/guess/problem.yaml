name: Guess
limits: {time: 5s, memory: 128MB}
interactor: {program: interactor.py, convention: testlib}
checker: {program: checker.py, convention: icpc}
tests: [{input: "7"}]
