<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>by-name</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>ships</module>
    <module>boards</module>
    <module>program</module>
    <module>disabled</module>
  </modules>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>dev.lifekit</groupId>
          <artifactId>lifekit-maven-plugin</artifactId>
          <version>@project.version@</version>
          <executions>
            <execution>
              <id>default</id>
              <goals>
                <goal>verify</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <groupId>dev.lifekit</groupId>
        <artifactId>lifekit-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>root-only</id>
            <inherited>false</inherited>
            <goals>
              <goal>verify</goal>
            </goals>
            <configuration>
              <input>top</input>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
