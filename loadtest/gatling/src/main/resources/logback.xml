<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <!-- Finer levels print requests, with their tokens and the admin key. -->
  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
</configuration>
