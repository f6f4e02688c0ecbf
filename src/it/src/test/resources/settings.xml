<?xml version="1.0" encoding="UTF-8"?>
<!-- Consumers take what the outer build has already downloaded, but never a snapshot of ours from there. -->
<settings xmlns="http://maven.apache.org/SETTINGS/1.0.0">
  <profiles>
    <profile>
      <id>outer-build</id>
      <repositories>
        <repository>
          <id>outer-build</id>
          <url>file:///${settings.localRepository}</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
          <snapshots>
            <enabled>false</enabled>
          </snapshots>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>outer-build</id>
          <url>file:///${settings.localRepository}</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
          <snapshots>
            <enabled>false</enabled>
          </snapshots>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>outer-build</activeProfile>
  </activeProfiles>
</settings>
