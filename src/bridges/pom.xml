<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.stbench</groupId>
    <artifactId>stbench-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>stbench-bridges</artifactId>
  <name>SpatiotemporalBench: bridges</name>
  <description>Agents outside the JVM: Python, any program, stored runs, sandboxes.</description>

  <properties>
    <module.name>io.github.stbench.bridges</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-core</artifactId>
    </dependency>
  </dependencies>
</project>
