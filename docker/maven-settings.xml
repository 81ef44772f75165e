<!-- For the Maven that BuildTools runs. Old versions of Spigot look for bungeecord-chat on a host that has closed. -->
<settings>
  <mirrors>
    <mirror>
      <id>in-place-of-sonatype</id>
      <mirrorOf>sonatype-nexus-snapshots</mirrorOf>
      <url>${env.WAKELINE_MAVEN_MIRROR}</url>
    </mirror>
  </mirrors>
  <!-- For a build that knows that host by another name. -->
  <profiles>
    <profile>
      <id>wakeline</id>
      <repositories>
        <repository>
          <id>sonatype-nexus-snapshots</id>
          <url>${env.WAKELINE_MAVEN_MIRROR}</url>
          <releases><enabled>false</enabled></releases>
        </repository>
      </repositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>wakeline</activeProfile>
  </activeProfiles>
</settings>
