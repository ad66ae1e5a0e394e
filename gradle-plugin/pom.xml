<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutcrap</groupId>
    <artifactId>mutcrap-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mutcrap-gradle-plugin</artifactId>
  <name>mutcrap-gradle-plugin</name>
  <description>The Gradle plugin dev.mutcrap.</description>

  <properties>
    <argLine>--add-opens=java.base/java.lang=ALL-UNNAMED</argLine>
    <worker.folder>${project.build.outputDirectory}/dev/mutcrap/gradle/internal/worker</worker.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.mutcrap</groupId>
      <artifactId>mutcrap-plugin-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Optional keeps it off the build's class path: it travels inside this jar. -->
    <dependency>
      <groupId>dev.mutcrap</groupId>
      <artifactId>mutcrap-worker</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
      <optional>true</optional>
      <exclusions>
        <!-- The worker holds a relocated copy. -->
        <exclusion>
          <groupId>org.jacoco</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.ow2.asm</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.gradleplugins</groupId>
      <artifactId>gradle-api</artifactId>
      <version>8.11.1</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>org.codehaus.groovy</groupId>
          <artifactId>groovy-all</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.jetbrains.kotlin</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- What Gradle needs to run a project within a test. -->
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-stdlib</artifactId>
      <version>2.0.20</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.codehaus.groovy</groupId>
      <artifactId>groovy-json</artifactId>
      <version>3.0.22</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.codehaus.groovy</groupId>
      <artifactId>groovy-ant</artifactId>
      <version>3.0.22</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.codehaus.groovy</groupId>
      <artifactId>groovy-xml</artifactId>
      <version>3.0.22</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <configuration>
          <includeScope>runtime</includeScope>
          <stripVersion>true</stripVersion>
        </configuration>
        <executions>
          <execution>
            <id>embed-worker</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <outputDirectory>${worker.folder}</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
              <outputFile>${worker.folder}/classpath</outputFile>
              <prefix>worker</prefix>
              <fileSeparator>/</fileSeparator>
              <pathSeparator>,</pathSeparator>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
