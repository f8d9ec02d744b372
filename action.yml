name: gavel
description: Grade a student's checkout, with a summary and annotations on the failing lines.

inputs:
  assignment:
    description: The assignment file. With a server, the assignment's id there.
    default: assignment.yaml
  folder:
    description: The folder that holds the student's work.
    default: .
  min-score:
    description: The pass mark. Without one, every problem must be accepted.
    default: ""
  reports:
    description: A folder in which to write junit.xml and report.html. None are written by default.
    default: ""
  server:
    description: The address of the course's server, to hand in there instead of grading here.
    default: ""
  token:
    description: The student's token for that server. Keep it in a secret of their repository.
    default: ""
  java-version:
    description: The JDK that compiles and runs Java submissions, 17 or later.
    default: "21"
  sandbox:
    description: How to contain submissions; auto, none, or a mechanism's name.
    default: auto

# An expression inside a script would be run as code, so every input arrives through "env".
runs:
  using: composite
  steps:
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: ${{ inputs.java-version }}

    - name: Identify gavel's sources
      id: sources
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        digest=$(find pom.xml src/main problems testdata submissions -type f -print0 |
          LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum)
        echo "digest=${digest%% *}" >>"$GITHUB_OUTPUT"

    - uses: actions/cache/restore@v5
      id: cache
      with:
        path: ${{ runner.temp }}/gavel/gavel.jar
        key: gavel-${{ steps.sources.outputs.digest }}

    - name: Build gavel
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        "$GITHUB_ACTION_PATH/gavel" --version
        install -D "$GITHUB_ACTION_PATH/target/gavel.jar" "$RUNNER_TEMP/gavel/gavel.jar"

    # Saved now: the usual cache step saves only after a job that passed.
    - uses: actions/cache/save@v5
      if: steps.cache.outputs.cache-hit != 'true'
      with:
        path: ${{ runner.temp }}/gavel/gavel.jar
        key: gavel-${{ steps.sources.outputs.digest }}

    - name: Grade
      shell: bash
      env:
        ASSIGNMENT: ${{ inputs.assignment }}
        FOLDER: ${{ inputs.folder }}
        MIN_SCORE: ${{ inputs.min-score }}
        REPORTS: ${{ inputs.reports }}
        SANDBOX: ${{ inputs.sandbox }}
        GAVEL_SERVER: ${{ inputs.server }}
        GAVEL_TOKEN: ${{ inputs.token }}
        LC_ALL: C.UTF-8
      run: |
        options=(check --sandbox "$SANDBOX")
        if [ -n "$GAVEL_SERVER" ]; then
          options=(submit)
        fi
        if [ -n "$MIN_SCORE" ]; then
          options+=(--min-score "$MIN_SCORE")
        fi
        if [ -n "$REPORTS" ]; then
          options+=(--report "junit=$REPORTS/junit.xml" --report "html=$REPORTS/report.html")
        fi
        java -jar "$RUNNER_TEMP/gavel/gavel.jar" "${options[@]}" -- "$ASSIGNMENT" "$FOLDER"
