# Every container runs the flashgate command, and so the same start-up code as ./flashgate up.
name: flashgate

x-container: &container
  entrypoint: [flashgate]
  user: "10001:10001"
  init: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  environment:
    FLASHGATE_SETTINGS: /secrets/flashgate.properties,/etc/flashgate.properties
x-server: &server
  <<: *container
  restart: unless-stopped
  stop_signal: SIGTERM
  stop_grace_period: 1m
x-health: &health { interval: 15s, timeout: 10s, start_period: 3m }
x-volumes:
  - &secrets secrets:/secrets:ro
  - &settings ./docker/compose.properties:/etc/flashgate.properties:ro

services:
  init:
    <<: *container
    build: { context: ., dockerfile: docker/Dockerfile, target: backend }
    command: [init, --settings, /secrets/flashgate.properties]
    volumes: [secrets:/secrets]

  # No member waits for another to be healthy: they form their group together, on this same port.
  mysql-1:
    <<: *server
    build: { context: ., dockerfile: docker/Dockerfile, target: mysql }
    command: [run, mysql, --listen, "mysql-1:3306", --dir, /state]
    healthcheck: { <<: *health, test: [CMD, flashgate, ready, mysql, --listen, "mysql-1:3306"] }
    volumes: [mysql-1:/state, *secrets, *settings]
    depends_on:
      init: { condition: service_completed_successfully }

  mysql-2:
    <<: *server
    build: { context: ., dockerfile: docker/Dockerfile, target: mysql }
    command: [run, mysql, --listen, "mysql-2:3306", --dir, /state]
    healthcheck: { <<: *health, test: [CMD, flashgate, ready, mysql, --listen, "mysql-2:3306"] }
    volumes: [mysql-2:/state, *secrets, *settings]
    depends_on:
      init: { condition: service_completed_successfully }

  mysql-3:
    <<: *server
    build: { context: ., dockerfile: docker/Dockerfile, target: mysql }
    command: [run, mysql, --listen, "mysql-3:3306", --dir, /state]
    healthcheck: { <<: *health, test: [CMD, flashgate, ready, mysql, --listen, "mysql-3:3306"] }
    volumes: [mysql-3:/state, *secrets, *settings]
    depends_on:
      init: { condition: service_completed_successfully }

  redis:
    <<: *server
    build: { context: ., dockerfile: docker/Dockerfile, target: redis }
    command: [run, redis, --listen, "redis:6379", --dir, /state]
    healthcheck: { <<: *health, test: [CMD, flashgate, ready, redis, --listen, "redis:6379"] }
    volumes: [redis:/state, *secrets, *settings]
    depends_on:
      init: { condition: service_completed_successfully }

  # Holds the backends back until the group is whole.
  link:
    <<: *container
    build: { context: ., dockerfile: docker/Dockerfile, target: backend }
    command: [link]
    volumes: [*secrets, *settings]
    depends_on:
      mysql-1: { condition: service_healthy }
      mysql-2: { condition: service_healthy }
      mysql-3: { condition: service_healthy }

  backend-1:
    <<: *server
    build: { context: ., dockerfile: docker/Dockerfile, target: backend }
    command: [run, backend, --listen, "backend-1:8084", --dir, /state]
    healthcheck: { <<: *health, test: [CMD, flashgate, ready, backend, --listen, "backend-1:8084"] }
    volumes: [backend-1:/state, *secrets, *settings]
    depends_on:
      link: { condition: service_completed_successfully }
      redis: { condition: service_healthy }

  backend-2:
    <<: *server
    build: { context: ., dockerfile: docker/Dockerfile, target: backend }
    command: [run, backend, --listen, "backend-2:8084", --dir, /state]
    healthcheck: { <<: *health, test: [CMD, flashgate, ready, backend, --listen, "backend-2:8084"] }
    volumes: [backend-2:/state, *secrets, *settings]
    depends_on:
      link: { condition: service_completed_successfully }
      redis: { condition: service_healthy }

  edge:
    <<: *server
    build: { context: ., dockerfile: docker/Dockerfile, target: edge }
    command: [run, edge, --dir, /state]
    healthcheck: { <<: *health, test: [CMD, flashgate, ready, edge] }
    volumes: [edge:/state, *secrets, *settings]
    depends_on:
      # Nginx looks the backends up as it starts.
      backend-1: { condition: service_healthy, restart: true }
      backend-2: { condition: service_healthy, restart: true }
    ports: ["8080:8080", "127.0.0.1:8081:8081"]
    ulimits: { nofile: 131072 }

volumes:
  secrets:
  mysql-1:
  mysql-2:
  mysql-3:
  redis:
  backend-1:
  backend-2:
  edge:
