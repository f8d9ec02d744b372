name: Homework 1
problems:
  - {problem: paper-pieces, weight: 40, file: PaperPieces.*}
  - {problem: slab-cutting, weight: 60, file: SlabCutting.*}
