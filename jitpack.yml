# JitPack's own JDK and Maven are too old for this build.
jdk:
  - openjdk17
before_install:
  - sdk install maven 3.9.9
  - sdk use maven 3.9.9
install:
  - mvn --batch-mode install -Dquick -DskipTests -pl '!src/it,!src/perf'
