name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
        shell: bash -el {0}

  elsewhere:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: macos-latest, launcher: ./gavel}
          - {os: windows-latest, launcher: .\gavel.cmd}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: ${{ matrix.launcher }} check --sandbox none
      - run: mvn -B -ntp verify -Pelsewhere

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, elsewhere]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: mvn -B -ntp package -DskipTests
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" target/gavel-*.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
