<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lifekit</groupId>
    <artifactId>lifekit-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>lifekit-formats</artifactId>
  <name>lifekit formats</name>
  <description>Pattern files, pictures, golden suites and conformance checks.</description>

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
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
    <dependency>
      <groupId>com.github.albfernandez</groupId>
      <artifactId>juniversalchardet</artifactId>
      <version>2.5.2</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-params</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Fuzzes the readers, starting from the test fixtures. -->
    <profile>
      <id>fuzz</id>
      <properties>
        <fuzz.seconds>120</fuzz.seconds>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <arguments>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>com.code_intelligence.jazzer.Jazzer</argument>
                    <argument>--target_class=dev.lifekit.formats.ReaderFuzzer</argument>
                    <argument>--instrumentation_includes=dev.lifekit.**</argument>
                    <argument>--reproducer_path=target</argument>
                    <argument>-artifact_prefix=target/</argument>
                    <argument>-max_total_time=${fuzz.seconds}</argument>
                    <argument>-max_len=2048</argument>
                    <argument>-timeout=20</argument>
                    <argument>target/test-classes/fixtures</argument>
                    <argument>src/test/resources/untidy</argument>
                    <argument>src/test/resources/states</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
