name: "@ID@"
limits: {time: 2s, memory: 256MB}   # for each test method
provided: [provided]                # built with every submission; sources and jars
forbid: [java.util.Stack, java.util.ArrayDeque, java.util.ArrayList, java.util.LinkedList]
reference: reference                # must pass every test
examples: solutions                 # each must get the verdict that its folder names

groups:
  - name: basics
    points: 60
    tests:
      - {compiles: true, points: 10}
      - junit: tests/ArrayStackTest.java
        hint: {popsInReverseOrder: "Which element does pop take?"}
  - name: large
    points: 40
    hidden: true
    tests:
      - junit: tests/GrowthTest.java
