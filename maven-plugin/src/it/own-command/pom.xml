<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>own-command</artifactId>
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
            <id>line</id>
            <goals>
              <goal>conform</goal>
            </goals>
            <configuration>
              <command>awk -v words='a, b' -f 'my life.awk'</command>
              <separator>\s</separator>
            </configuration>
          </execution>
          <execution>
            <id>words</id>
            <goals>
              <goal>verify</goal>
            </goals>
            <configuration>
              <command>
                <arg>awk</arg>
                <arg>-f</arg>
                <arg>my life.awk</arg>
                <arg>{input}</arg>
              </command>
              <separator>\s</separator>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
