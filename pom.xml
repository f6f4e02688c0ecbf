<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.stbench</groupId>
    <artifactId>stbench-bom</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>src/bom</relativePath>
  </parent>

  <artifactId>stbench-parent</artifactId>
  <packaging>pom</packaging>

  <name>SpatiotemporalBench for Java</name>
  <description>Grades a robot's brain, gates the build and measures latency, inside mvn test.</description>

  <modules>
    <module>src/bom</module>
    <module>src/api</module>
    <module>src/core</module>
    <module>src/questions</module>
    <module>src/simulator</module>
    <module>src/report</module>
    <module>src/bridges</module>
    <module>src/importer</module>
    <module>jmh-benchmarks</module>
    <module>junit-extension</module>
    <module>src/llm</module>
    <module>sample-agent</module>
    <module>src/episodes</module>
    <module>src/cli</module>
    <module>src/it</module>
    <module>src/perf</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>

    <junit.version>5.14.5</junit.version>
    <jmh.version>1.37</jmh.version>
    <surefire.version>3.6.1</surefire.version>
    <!-- The last Error Prone that runs on JDK 17. -->
    <errorprone.version>2.42.0</errorprone.version>
    <nullaway.version>0.14.4</nullaway.version>

    <errorprone.flags>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/.* -XepOpt:NullAway:AnnotatedPackages=io.github.stbench</errorprone.flags>
    <!-- Tests tagged "full" are long sweeps; -Pfull runs them. -->
    <excluded.tags>full</excluded.tags>
    <!-- Most tests are over before the optimising compiler pays off. Modules that render or see replace this. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
    <!-- Failsafe takes no notice of -DskipTests by itself. -->
    <skipTests>false</skipTests>
    <skipITs>${skipTests}</skipITs>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>${junit.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>2.23.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.locationtech.jts</groupId>
        <artifactId>jts-core</artifactId>
        <version>1.20.0</version>
      </dependency>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-math3</artifactId>
        <version>3.6.1</version>
      </dependency>
      <dependency>
        <groupId>org.openjdk.jmh</groupId>
        <artifactId>jmh-core</artifactId>
        <version>${jmh.version}</version>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-nop</artifactId>
        <version>2.0.20</version>
      </dependency>
      <dependency>
        <groupId>org.assertj</groupId>
        <artifactId>assertj-core</artifactId>
        <version>3.27.7</version>
      </dependency>
      <dependency>
        <groupId>net.jqwik</groupId>
        <artifactId>jqwik</artifactId>
        <version>1.9.3</version>
      </dependency>
      <dependency>
        <groupId>com.microsoft.playwright</groupId>
        <artifactId>playwright</artifactId>
        <version>1.64.0</version>
        <exclusions>
          <!-- 200 MB of Node.js, which even a build without tests would download. The tests use the system's. -->
          <exclusion>
            <groupId>com.microsoft.playwright</groupId>
            <artifactId>driver-bundle</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <compilerArgs>
              <!-- A test JVM is young, and would link each joining of strings when it first meets it. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>${surefire.version}</version>
          <configuration>
            <excludedGroups>${excluded.tags}</excludedGroups>
            <systemPropertyVariables>
              <conformance.dir>${maven.multiModuleProjectDirectory}/src/core/src/test/resources/conformance</conformance.dir>
            </systemPropertyVariables>
            <environmentVariables>
              <!-- The generator changes with the checkout, so its suites stay out of the user's cache. -->
              <STBENCH_CACHE>${maven.multiModuleProjectDirectory}/target/stbench-cache</STBENCH_CACHE>
              <!-- In a bare POSIX locale a JVM cannot name a file with an accent. -->
              <LC_ALL>C.UTF-8</LC_ALL>
            </environmentVariables>
            <!-- The tests' own runs do not belong on the job's page. -->
            <excludedEnvironmentVariables>GITHUB_STEP_SUMMARY</excludedEnvironmentVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>${surefire.version}</version>
          <configuration>
            <forkCount>1</forkCount>
            <excludedGroups>${excluded.tags}</excludedGroups>
            <systemPropertyVariables>
              <conformance.dir>${maven.multiModuleProjectDirectory}/src/core/src/test/resources/conformance</conformance.dir>
              <maven.home>${maven.home}</maven.home>
            </systemPropertyVariables>
            <environmentVariables>
              <STBENCH_CACHE>${maven.multiModuleProjectDirectory}/target/stbench-cache</STBENCH_CACHE>
              <LC_ALL>C.UTF-8</LC_ALL>
            </environmentVariables>
            <!-- The tests' own runs do not belong on the job's page. -->
            <excludedEnvironmentVariables>GITHUB_STEP_SUMMARY</excludedEnvironmentVariables>
            <properties>
              <!-- For classes marked as concurrent, which spend their time waiting for other processes. -->
              <configurationParameters>
                junit.jupiter.execution.parallel.enabled = true
                junit.jupiter.execution.parallel.config.strategy = fixed
                junit.jupiter.execution.parallel.config.fixed.parallelism = 3
                junit.jupiter.execution.parallel.config.fixed.max-pool-size = 3
              </configurationParameters>
            </properties>
          </configuration>
          <executions>
            <execution>
              <goals>
                <goal>integration-test</goal>
                <goal>verify</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive>
              <manifestEntries>
                <Automatic-Module-Name>${module.name}</Automatic-Module-Name>
              </manifestEntries>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-invoker-plugin</artifactId>
          <version>3.10.1</version>
          <configuration>
            <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
          </configuration>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <configuration>
            <java>
              <includes>
                <include>src/*/java/**/*.java</include>
                <include>projects/**/*.java</include>
                <include>examples/**/*.java</include>
              </includes>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.7.0</version>
        <executions>
          <execution>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <requireJavaVersion>
                  <version>17</version>
                </requireJavaVersion>
                <requireMavenVersion>
                  <version>3.8.7</version>
                </requireMavenVersion>
                <banDuplicatePomDependencyVersions/>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.4.0</version>
        <executions>
          <execution>
            <!-- Late, so that the stbench script, which stops at package, does not wait for it. -->
            <phase>verify</phase>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The formatter, Error Prone and NullAway. -Dquick leaves them out. -->
    <profile>
      <id>lint</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all,-processing,-serial,-classfile,-path</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${errorprone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Runs the sample agent's benchmark and no other test, without waiting for the linters. -->
    <profile>
      <id>demo</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <errorprone.flags>-Xplugin:ErrorProne -XepDisableAllChecks -XepOpt:NullAway:AnnotatedPackages=none</errorprone.flags>
      </properties>
    </profile>

    <!-- Adds Javadoc jars, which are empty for a module without a public package. See also stbench-bom. -->
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>javadoc-no-fork</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <sourceFileIncludes>
                <include>io/github/stbench/*.java</include>
                <include>io/github/stbench/junit/*.java</include>
                <include>io/github/stbench/junit/jupiter/*.java</include>
                <include>io/github/stbench/llm/*.java</include>
                <include>io/github/stbench/episodes/*.java</include>
                <include>io/github/stbench/episodes/junit/*.java</include>
              </sourceFileIncludes>
              <!-- Those files use internal ones. Javadoc runs in target/reports/apidocs. -->
              <additionalOptions>-sourcepath ../../../src/main/java</additionalOptions>
              <!-- "missing" would ask for an @param and an @return that repeat the first sentence. -->
              <doclint>all,-missing</doclint>
              <failOnWarnings>true</failOnWarnings>
              <legacyMode>true</legacyMode>
              <detectOfflineLinks>false</detectOfflineLinks>
              <notimestamp>true</notimestamp>
              <quiet>true</quiet>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <id>javadoc</id>
                <goals>
                  <goal>jar</goal>
                </goals>
                <configuration>
                  <classifier>javadoc</classifier>
                  <classesDirectory>${project.build.directory}/reports/apidocs</classesDirectory>
                  <archive combine.self="override"/>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>full</id>
      <properties>
        <excluded.tags/>
        <argLine/>
      </properties>
    </profile>
  </profiles>
</project>
