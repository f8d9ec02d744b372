# Save as .github/workflows/grade.yml, and name your course's copy of gavel under "uses".
name: Grade
on: [push, workflow_dispatch]
permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: your-course/gavel@main
        with:
          assignment: assignment.yaml
          # To hand in to the course's server instead, replace that line with these:
          # assignment: hw1
          # server: https://judge.example.edu
          # token: ${{ secrets.GAVEL_TOKEN }}
          min-score: 60
          reports: ${{ runner.temp }}/reports
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: ${{ runner.temp }}/reports
