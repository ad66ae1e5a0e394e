<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutcrap</groupId>
    <artifactId>mutcrap-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mutcrap-plugin-core</artifactId>
  <name>mutcrap-plugin-core</name>
  <description>What both plugins share: describes a module and forks the worker. Internal: no stable API.</description>

  <dependencies>
    <dependency>
      <groupId>dev.mutcrap</groupId>
      <artifactId>mutcrap-minion</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
      <!-- The Rust library reads the same file. -->
      <resource>
        <directory>${project.basedir}/../native/rules/src/settings</directory>
        <targetPath>dev/mutcrap/plugin</targetPath>
        <includes>
          <include>table.json</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
