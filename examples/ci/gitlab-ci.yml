# Save as .gitlab-ci.yml, and name your course's copy of gavel in GAVEL_REPOSITORY.
grade:
  image: maven:3.9-eclipse-temurin-21
  variables:
    GAVEL_REPOSITORY: https://gitlab.example.com/your-course/gavel.git
    # To hand in to the course's server instead, write "submit hw1" here, and give the
    # project the variables GAVEL_SERVER and GAVEL_TOKEN.
    GAVEL_COMMAND: check assignment.yaml
    LC_ALL: C.UTF-8
  cache:
    key: gavel
    paths: [.gavel/]
    when: always
  script:
    - jar=".gavel/$(git ls-remote "$GAVEL_REPOSITORY" HEAD | cut -f1).jar"
    - |
      if [ ! -f "$jar" ]; then
        sources=$(mktemp -d)
        git clone --quiet --depth 1 "$GAVEL_REPOSITORY" "$sources"
        "$sources/gavel" --version
        rm -rf .gavel
        install -D "$sources/target/gavel.jar" "$jar"
      fi
    - java -jar "$jar" $GAVEL_COMMAND --min-score 60
      --report junit=reports/junit.xml --report html=reports/report.html
      --report codequality=reports/quality.json
  artifacts:
    when: always
    paths: [reports/report.html]
    reports:
      junit: reports/junit.xml
      codequality: reports/quality.json
