<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>example</groupId>
    <artifactId>by-name</artifactId>
    <version>1</version>
  </parent>

  <artifactId>program</artifactId>
  <packaging>pom</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.lifekit</groupId>
        <artifactId>lifekit-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>default</id>
            <configuration>
              <edges>dead</edges>
              <actual>results</actual>
            </configuration>
          </execution>
          <execution>
            <id>single</id>
            <goals>
              <goal>verify</goal>
            </goals>
            <configuration>
              <input>single/row.cells</input>
              <expected>single/after.cells</expected>
              <generations>1</generations>
              <edges>dead</edges>
            </configuration>
          </execution>
          <execution>
            <id>skipped</id>
            <goals>
              <goal>verify</goal>
            </goals>
            <configuration>
              <input>../disabled/src/test/life</input>
              <skip>true</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
