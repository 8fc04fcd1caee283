<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.flashgate</groupId>
    <artifactId>flashgate</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>flashgate-loadtest</artifactId>

  <properties>
    <start-class>io.gatling.app.Gatling</start-class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.flashgate</groupId>
      <artifactId>flashgate-cli</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <!-- Gatling brings Logback. -->
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>slf4j-nop</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.gatling.highcharts</groupId>
      <artifactId>gatling-charts-highcharts</artifactId>
      <version>3.15.1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
