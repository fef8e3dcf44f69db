<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>boards</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.lifekit</groupId>
        <artifactId>lifekit-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions>
          <execution>
            <id>torus</id>
            <goals><goal>verify</goal></goals>
            <configuration><edges>wrap</edges></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
