<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutcrap</groupId>
    <artifactId>mutcrap-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>mutcrap-worker</artifactId>
  <name>mutcrap-worker</name>
  <description>Runs PIT on one module and hands the facts to the Rust library. Internal: no stable API.</description>

  <properties>
    <!-- A folder with one subfolder a platform, each holding a prebuilt library. Without it, cargo builds the host's. -->
    <native.libraries>${project.build.directory}/no-prebuilt-libraries</native.libraries>
    <cargo.skip>false</cargo.skip>
    <cargo.output>${project.basedir}/../../target/release</cargo.output>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.mutcrap</groupId>
      <artifactId>mutcrap-launch</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.mutcrap</groupId>
      <artifactId>mutcrap-minion</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jacoco</groupId>
      <artifactId>org.jacoco.core</artifactId>
      <version>${jacoco.version}</version>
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
        <directory>${cargo.output}</directory>
        <targetPath>dev/mutcrap/native/host</targetPath>
        <includes>
          <include>libmutcrap_jni.so</include>
          <include>libmutcrap_jni.dylib</include>
          <include>mutcrap_jni.dll</include>
        </includes>
      </resource>
      <resource>
        <directory>${native.libraries}</directory>
        <targetPath>dev/mutcrap/native</targetPath>
      </resource>
    </resources>
    <plugins>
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
              <workingDirectory>${project.basedir}/../..</workingDirectory>
              <commandlineArgs>build --quiet --release --locked --package mutcrap-bridge --target-dir target</commandlineArgs>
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
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or a second build would shade the shaded jar. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <!-- PIT embeds another ASM under its own name, and its plugins may bring another JaCoCo. -->
              <artifactSet>
                <includes>
                  <include>org.jacoco:*</include>
                  <include>org.ow2.asm:*</include>
                </includes>
              </artifactSet>
              <relocations>
                <relocation>
                  <pattern>org.jacoco</pattern>
                  <shadedPattern>dev.mutcrap.shaded.jacoco</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.objectweb.asm</pattern>
                  <shadedPattern>dev.mutcrap.shaded.asm</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
