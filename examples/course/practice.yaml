name: Practice
problems: [paper-pieces, slab-cutting]
counts: best
