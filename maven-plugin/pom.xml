<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lifekit</groupId>
    <artifactId>lifekit-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>lifekit-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>lifekit Maven plugin</name>
  <description>Converts, evolves and verifies Game of Life patterns in a Maven build.</description>

  <prerequisites>
    <maven>3.8.7</maven>
  </prerequisites>

  <dependencies>
    <dependency>
      <groupId>dev.lifekit</groupId>
      <artifactId>lifekit-commands</artifactId>
    </dependency>
    <dependency>
      <groupId>org.codehaus.plexus</groupId>
      <artifactId>plexus-utils</artifactId>
      <version>3.6.2</version>
    </dependency>
    <!-- Eclipse puts its own build context in the place of this one. -->
    <dependency>
      <groupId>org.sonatype.plexus</groupId>
      <artifactId>plexus-build-api</artifactId>
      <version>0.0.7</version>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>3.9.16</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>3.9.16</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>3.16.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <goalPrefix>lifekit</goalPrefix>
          <helpPackageName>dev.lifekit.maven</helpPackageName>
        </configuration>
        <executions>
          <execution>
            <id>help</id>
            <goals>
              <goal>helpmojo</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- CheckParameters says why. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>prune-descriptors</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>src/build/PruneDescriptors.java</argument>
                <argument>${project.build.outputDirectory}/META-INF/maven/plugin.xml</argument>
                <argument>${project.build.outputDirectory}/META-INF/maven/${project.groupId}/${project.artifactId}/plugin-help.xml</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <pomIncludes>${invoker.projects}</pomIncludes>
          <!-- Some scripts type further commands, with the test class Terminal. -->
          <addTestClassPath>true</addTestClassPath>
          <scriptVariables>
            <mavenHome>${invoker.mavenHome}</mavenHome>
            <sampleBuild>${project.basedir}/src/test/sample-build</sampleBuild>
            <version>${project.version}</version>
          </scriptVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
