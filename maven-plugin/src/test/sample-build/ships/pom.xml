<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>example</groupId>
    <artifactId>by-name</artifactId>
    <version>1</version>
  </parent>

  <artifactId>ships</artifactId>
  <packaging>pom</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.lifekit</groupId>
        <artifactId>lifekit-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>cells</id>
            <goals>
              <goal>convert</goal>
            </goals>
            <configuration>
              <to>plaintext</to>
            </configuration>
          </execution>
          <execution>
            <id>later</id>
            <goals>
              <goal>evolve</goal>
            </goals>
            <configuration>
              <generations>4</generations>
              <output>target/later/</output>
            </configuration>
          </execution>
          <execution>
            <id>picture</id>
            <phase>none</phase>
            <goals>
              <goal>convert</goal>
            </goals>
            <configuration>
              <to>svg</to>
            </configuration>
          </execution>
          <execution>
            <id>default-cli</id>
            <configuration>
              <cellSize>7</cellSize>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
