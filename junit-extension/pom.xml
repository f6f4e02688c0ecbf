<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.stbench</groupId>
    <artifactId>stbench-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>stbench-junit</artifactId>
  <name>SpatiotemporalBench: JUnit</name>
  <description>Runs the benchmark in mvn test, as a JUnit Platform engine or a Jupiter extension.</description>

  <properties>
    <module.name>io.github.stbench.junit</module.name>
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-api</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-report</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-jmh</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-simulator</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-bridges</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-engine</artifactId>
    </dependency>
    <dependency>
      <!-- Only the package jupiter needs these two, and whoever uses it has them already. -->
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-suite</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <excludes>
            <!-- Benchmarks for the engine's own tests to run; some fail on purpose. -->
            <exclude>**/*TestCase.java</exclude>
          </excludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
