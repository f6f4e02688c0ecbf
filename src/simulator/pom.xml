<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.stbench</groupId>
    <artifactId>stbench-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>stbench-simulator</artifactId>
  <name>SpatiotemporalBench: simulator</name>
  <description>Places, robots and jobs, rendering, and the validity check.</description>

  <properties>
    <module.name>io.github.stbench.simulator</module.name>
    <argLine>-XX:+UseParallelGC</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-questions</artifactId>
    </dependency>
  </dependencies>
</project>
