<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.flashgate</groupId>
    <artifactId>flashgate</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>flashgate-demo-shop</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.flashgate</groupId>
      <artifactId>flashgate-stack</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.standardwebhooks</groupId>
      <artifactId>standardwebhooks</artifactId>
      <version>${standardwebhooks.version}</version>
    </dependency>
  </dependencies>
</project>
