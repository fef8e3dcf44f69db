<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lifekit</groupId>
    <artifactId>lifekit-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <!-- Builds each example as its users would. The examples themselves do not inherit from this file. -->
  <artifactId>lifekit-examples</artifactId>
  <packaging>pom</packaging>
  <name>lifekit examples</name>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <exampleSources>*/src/**/*.java</exampleSources>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lifekit</groupId>
      <artifactId>lifekit-maven-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <skipInstallation>${skipOutside}</skipInstallation>
          <skipInvocation>${skipOutside}</skipInvocation>
          <projectsDirectory>${project.basedir}</projectsDirectory>
          <pomIncludes>
            <pomInclude>*/pom.xml</pomInclude>
          </pomIncludes>
          <goals>
            <goal>verify</goal>
          </goals>
        </configuration>
      </plugin>
      <!-- Only so that the linters see the examples' Java too. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <useIncrementalCompilation>false</useIncrementalCompilation>
              <compileSourceRoots>
                <root>${project.basedir}/check-my-life/src/main/java</root>
                <root>${project.basedir}/use-the-library/src/test/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
