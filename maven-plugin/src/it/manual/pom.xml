<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>manual</artifactId>
  <version>1</version>

  <!-- The script's commands run offline. So this project first fetches the plugins that the tutorial's build uses. -->
  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.lifekit</groupId>
        <artifactId>lifekit-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions><execution><goals><goal>verify</goal></goals></execution></executions>
        <configuration><skip>true</skip></configuration>
      </plugin>
    </plugins>
  </build>
</project>
