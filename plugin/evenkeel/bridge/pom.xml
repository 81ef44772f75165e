<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wakeline</groupId>
    <artifactId>plugins</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>evenkeel-bridge</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.wakeline</groupId>
      <artifactId>evenkeel-core</artifactId>
    </dependency>
  </dependencies>
</project>
