<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.stbench</groupId>
    <artifactId>stbench-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>stbench-importer</artifactId>
  <name>SpatiotemporalBench: importer</name>
  <description>Turns recordings from real cameras into datasets.</description>

  <properties>
    <module.name>io.github.stbench.importer</module.name>
    <argLine>-XX:+UseParallelGC</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-questions</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-bridges</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-simulator</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The command's tests import the same filmed rooms. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
