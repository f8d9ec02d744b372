name: Homework
problems: [sum]
by-hand: {design: 10}
counts: best
