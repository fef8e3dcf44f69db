<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>shared-input</artifactId>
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
            <id>engine</id>
            <goals>
              <goal>verify</goal>
            </goals>
            <configuration>
              <edges>dead</edges>
            </configuration>
          </execution>
          <execution>
            <id>program</id>
            <goals>
              <goal>verify</goal>
            </goals>
            <configuration>
              <edges>dead</edges>
              <actual>results</actual>
            </configuration>
          </execution>
          <execution>
            <id>default-cli</id>
            <goals>
              <goal>update</goal>
            </goals>
            <configuration>
              <generations>1</generations>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
