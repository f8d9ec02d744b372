name: "@ID@"
limits: {time: 2s, memory: 256MB}   # for each test

# Your own solution. The tests are those that pytest runs on it.
reference: reference

# Solutions that are wrong on purpose, in a folder for each verdict. "gavel verify" checks that they get it.
examples: solutions

groups:
  - name: basics
    points: 60
    tests:
      - pytest: tests/test_stack.py
        hint: {"test_pop*": "The last value in is the first one out."}
  - name: more
    points: 40
    hidden: true
    tests: [{pytest: tests/test_many.py}]
