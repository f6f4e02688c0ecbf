<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- The parent of stbench-parent, not its child, so that importing it brings no other library's version. -->
  <groupId>io.github.stbench</groupId>
  <artifactId>stbench-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>SpatiotemporalBench: BOM</name>
  <description>Keeps the stbench artifacts of a project at one version.</description>

  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-questions</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-simulator</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-importer</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-report</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-bridges</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-llm</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-jmh</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-junit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-sample-agent</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-episodes</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.stbench</groupId>
        <artifactId>stbench-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <!-- Named here because mvn spotless:apply looks its prefix up in the first module. -->
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- mvn deploy -Prelease leaves all that a user needs in target/release, and installs nothing. -->
    <profile>
      <id>release</id>
      <properties>
        <release.directory>${maven.multiModuleProjectDirectory}/target/release</release.directory>
        <altDeploymentRepository>release::file:///${release.directory}/repository</altDeploymentRepository>
        <deployAtEnd>true</deployAtEnd>
        <maven.install.skip>true</maven.install.skip>
      </properties>
    </profile>
    <!-- With -Prelease, signs every file, and refuses what Maven Central would. -->
    <profile>
      <id>sign</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <version>3.7.0</version>
            <executions>
              <execution>
                <id>central</id>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <rules>
                    <requireReleaseVersion>
                      <message>Maven Central takes no snapshot. See "Releasing" in CONTRIBUTING.md.</message>
                    </requireReleaseVersion>
                    <requireProperty>
                      <property>project.url</property>
                      <message>Add the project's url to src/bom/pom.xml.</message>
                    </requireProperty>
                    <requireProperty>
                      <property>project.scm.connection</property>
                      <message>Add scm, with its url and connection, to src/bom/pom.xml.</message>
                    </requireProperty>
                    <requireProperty>
                      <property>project.developers[0].name</property>
                      <message>Add developers to src/bom/pom.xml.</message>
                    </requireProperty>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <!-- After the sources are attached, in verify. -->
                <phase>install</phase>
                <goals>
                  <goal>sign</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
