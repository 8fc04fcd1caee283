<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.flashgate</groupId>
    <artifactId>flashgate</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>flashgate-cli</artifactId>

  <properties>
    <start-class>dev.flashgate.cli.Flashgate</start-class>
    <trial.arguments>sale --help</trial.arguments>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.flashgate</groupId>
      <artifactId>flashgate-stack</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.flashgate</groupId>
      <artifactId>flashgate-harness</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.flashgate</groupId>
      <artifactId>flashgate-lvs</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.flashgate</groupId>
      <artifactId>flashgate-demo-shop</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
