<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.stbench</groupId>
    <artifactId>stbench-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>stbench-report</artifactId>
  <name>SpatiotemporalBench: reports</name>
  <description>Tables, Markdown and the viewer.</description>

  <properties>
    <module.name>io.github.stbench.report</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-core</artifactId>
    </dependency>
  </dependencies>
</project>
