<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.stbench</groupId>
    <artifactId>stbench-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>stbench-perf</artifactId>
  <name>SpatiotemporalBench: benchmarks</name>
  <description>The product's own JMH benchmarks. Not published.</description>

  <properties>
    <module.name>io.github.stbench.perf</module.name>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-cli</artifactId>
    </dependency>
    <dependency>
      <!-- For the consumer project. -->
      <groupId>io.github.stbench</groupId>
      <artifactId>stbench-junit</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The property holds JMH's arguments, such as the name of a benchmark. -->
      <id>jmh</id>
      <activation>
        <property>
          <name>jmh</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <!-- Installs this build's jars into a repository of the consumer's own. -->
            <artifactId>maven-invoker-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>install</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <commandlineArgs>-cp %classpath io.github.stbench.perf.SpeedBenchmarkRunner ${jmh}</commandlineArgs>
                  <environmentVariables>
                    <STBENCH_CACHE>${maven.multiModuleProjectDirectory}/target/stbench-cache</STBENCH_CACHE>
                  </environmentVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
