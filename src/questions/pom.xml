<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.stbench</groupId>
    <artifactId>stbench-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>stbench-questions</artifactId>
  <name>SpatiotemporalBench: questions</name>
  <description>Questions and golds, from depth, pose and sightings.</description>

  <properties>
    <module.name>io.github.stbench.questions</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.locationtech.jts</groupId>
      <artifactId>jts-core</artifactId>
    </dependency>
  </dependencies>
</project>
