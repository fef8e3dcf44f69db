<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lifekit</groupId>
    <artifactId>lifekit-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>lifekit-commands</artifactId>
  <name>lifekit commands</name>
  <description>The options and the tasks behind the command line and the plugin. It is not API.</description>

  <properties>
    <doclint>all,-missing</doclint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lifekit</groupId>
      <artifactId>lifekit-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
  </dependencies>
</project>
