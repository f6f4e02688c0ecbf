<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.stbench</groupId>
    <artifactId>stbench-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>stbench-sample-agent</artifactId>
  <name>SpatiotemporalBench: sample agent</name>
  <description>An agent that works from pixels and pose alone, and its gated test.</description>

  <properties>
    <module.name>io.github.stbench.sample</module.name>
    <argLine/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-api</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-junit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- The parent's demo profile skips every test; this one brings back the benchmark. -->
    <profile>
      <id>demo</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <includes>
                <include>**/SampleAgentTest.java</include>
              </includes>
            </configuration>
          </plugin>
        </plugins>
      </build>
      <properties>
        <maven.test.skip>false</maven.test.skip>
      </properties>
    </profile>
  </profiles>
</project>
