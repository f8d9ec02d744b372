name: Different words
limits: {time: 2s, memory: 256MB}
tests:
  - {name: sample-1, input: "to be or not to be", answer: "4"}
  - {name: capitals, input: "The cat saw the Cat", answer: "3"}
  - {name: spaces, input: "  one   two  ", answer: "2"}
  - {name: lines, input: "one two\ntwo three", answer: "3"}
