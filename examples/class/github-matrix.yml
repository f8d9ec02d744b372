# Grades a class on four runners. Keep it in a private repository that holds gavel.jar,
# assignment.yaml with its problems, submissions.zip and roster.csv.
name: Grade the class
on: workflow_dispatch
permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: >
          java -jar gavel.jar batch assignment.yaml submissions.zip --roster roster.csv
          --shard "$SHARD/$SHARDS" --out shard
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard
          overwrite: true

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - run: java -jar gavel.jar merge shards/* --out grades
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: grades
          path: grades
          overwrite: true
