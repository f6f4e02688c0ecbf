<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.stbench</groupId>
    <artifactId>stbench-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>stbench-api</artifactId>
  <name>SpatiotemporalBench: API</name>
  <description>What an agent compiles against.</description>

  <properties>
    <module.name>io.github.stbench</module.name>
  </properties>
</project>
