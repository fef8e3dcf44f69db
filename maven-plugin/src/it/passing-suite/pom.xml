<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>passing-suite</artifactId>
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
            <goals>
              <goal>verify</goal>
            </goals>
            <configuration>
              <rules>rules</rules>
            </configuration>
          </execution>
          <execution>
            <id>spelt-out</id>
            <goals>
              <goal>verify</goal>
            </goals>
            <configuration>
              <input>rle:x=2,y=3,rule=//2 2o$$2o!</input>
              <generations>0</generations>
              <expected>rle:x=2,y=3,rule=B/S 2o2$2o!</expected>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
