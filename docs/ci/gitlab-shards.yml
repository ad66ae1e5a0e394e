# Four machines analyse a Maven project, and a fifth job gives the verdict.
variables:
  MUTCRAP: dev.mutcrap:mutcrap-maven-plugin:0.1.0

mutcrap-shard:
  image: maven:3.9-eclipse-temurin-17
  parallel: 4
  script:
    - mvn --batch-mode "$MUTCRAP:check" "-Dmutcrap.shard=$CI_NODE_INDEX/$CI_NODE_TOTAL"
  # Artifacts of parallel jobs land in one folder, so each needs a name of its own.
  after_script:
    - mkdir -p "shards/$CI_NODE_INDEX"
    - cp target/mutcrap/report.json "shards/$CI_NODE_INDEX/"
  artifacts:
    when: always
    paths: [shards]

mutcrap:
  image: maven:3.9-eclipse-temurin-17
  needs: [mutcrap-shard]
  when: always
  script:
    - mvn --batch-mode "$MUTCRAP:merge" -Dmutcrap.reports=shards -Dmutcrap.formats=html,gitlab,junit
  artifacts:
    when: always
    paths: [target/mutcrap]
    reports:
      codequality: target/mutcrap/gl-code-quality.json
      junit: target/mutcrap/junit.xml
