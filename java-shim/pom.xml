<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutcrap</groupId>
    <artifactId>mutcrap-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mutcrap-shim</artifactId>
  <name>mutcrap-shim</name>
  <description>PIT's listener, the bridge to the Rust library, and its loader. Internal: no stable API.</description>

  <properties>
    <!-- -Dcargo.skip packs the library that was built last, for work on the Java side alone. -->
    <cargo.skip>false</cargo.skip>
    <cargo.output>${project.basedir}/../target/release</cargo.output>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>org.pitest</groupId>
      <artifactId>pitest-entry</artifactId>
      <version>${pit.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
      <resource>
        <directory>${cargo.output}</directory>
        <targetPath>dev/mutcrap/native/host</targetPath>
        <includes>
          <include>libmutcrap_jni.so</include>
          <include>libmutcrap_jni.dylib</include>
          <include>mutcrap_jni.dll</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <configuration>
          <!-- The tests pack the debug library. Its copy is newer than the optimised one, and would stay. -->
          <overwrite>true</overwrite>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>cargo-build</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${cargo.skip}</skip>
              <executable>cargo</executable>
              <workingDirectory>${project.basedir}/..</workingDirectory>
              <commandlineArgs>build --quiet --release --locked --package mutcrap-bridge --target-dir target</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>label-host-library</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-classpath</argument>
                <argument>${project.build.outputDirectory}</argument>
                <argument>dev.mutcrap.shim.bridge.Platform</argument>
                <argument>${project.build.outputDirectory}/dev/mutcrap/native/host/platform</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-Xcheck:jni</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Takes the libraries that scripts/release has built, in place of the host's. -->
    <profile>
      <id>release</id>
      <properties>
        <cargo.output>${project.build.directory}/no-host-library</cargo.output>
        <exec.skip>true</exec.skip>
        <cargo.skip>true</cargo.skip>
      </properties>
      <build>
        <resources>
          <resource>
            <directory>${release.input}/libraries</directory>
            <targetPath>dev/mutcrap/native</targetPath>
          </resource>
          <resource>
            <directory>${release.input}/notices</directory>
            <targetPath>META-INF</targetPath>
          </resource>
        </resources>
      </build>
    </profile>
  </profiles>
</project>
