<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutcrap</groupId>
    <artifactId>mutcrap-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mutcrap-integration-tests</artifactId>
  <name>mutcrap-integration-tests</name>
  <description>Runs the installed plugins in real builds, on copies of the fixtures. Use the phase install.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- The Maven under test. -->
    <it.maven>${maven.home}</it.maven>
    <!-- A built mutcrap binary. Without one, cargo builds it. -->
    <it.cli />
    <!-- -Dit.all adds the slow sweeps, and -Dit.case=traps/loops narrows CasesIT. -->
  </properties>

  <dependencies>
    <!-- These only put this module last: the builds under test take them from the local repository. -->
    <dependency>
      <groupId>dev.mutcrap</groupId>
      <artifactId>mutcrap-worker</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.mutcrap</groupId>
      <artifactId>mutcrap-maven-plugin</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.mutcrap</groupId>
      <artifactId>dev.mutcrap.gradle.plugin</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>

    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
    <!-- For scripts/truth. -->
    <dependency>
      <groupId>dev.mutcrap</groupId>
      <artifactId>mutcrap-minion</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.pitest</groupId>
      <artifactId>pitest</artifactId>
      <version>${pit.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
      <version>1.19.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1</argLine>
          <systemPropertyVariables>
            <it.checkout>${project.basedir}/..</it.checkout>
            <it.projects>${project.build.directory}/unit-test-projects</it.projects>
            <it.repository>${settings.localRepository}</it.repository>
            <it.version>${project.version}</it.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.5.3</version>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1</argLine>
          <!-- Or a path with accents cannot be named. -->
          <environmentVariables>
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
          <systemPropertyVariables>
            <it.checkout>${project.basedir}/..</it.checkout>
            <it.projects>${project.build.directory}/projects</it.projects>
            <it.repository>${settings.localRepository}</it.repository>
            <it.version>${project.version}</it.version>
            <it.jacoco>${jacoco.version}</it.jacoco>
            <it.maven>${it.maven}</it.maven>
            <it.cli>${it.cli}</it.cli>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
