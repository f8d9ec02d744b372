name: Club round
problems: [../course/problems/stairs, paper-pieces, slab-cutting]
# Put your own times here. Until then, only staff see the round.
opens: 2099-03-06 10:00 Europe/Berlin
due: 2099-03-06 13:00 Europe/Berlin
contest: {scoring: icpc, penalty: 20m, freeze: 30m}
