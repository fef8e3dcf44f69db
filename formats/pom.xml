<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lifekit</groupId>
    <artifactId>lifekit-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>lifekit-formats</artifactId>
  <name>lifekit formats</name>
  <description>Pattern files, pictures, golden suites, and the tasks behind the command line and the plugin.</description>

  <dependencies>
    <dependency>
      <groupId>dev.lifekit</groupId>
      <artifactId>lifekit-core</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.22.4</version>
    </dependency>
  </dependencies>
</project>
