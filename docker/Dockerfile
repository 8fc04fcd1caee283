# One image per kind of server: its makers' own, with Flashgate's files and a Java runtime laid over it.
FROM maven:3.10-eclipse-temurin-25 AS build
RUN apt-get update && apt-get install --yes --no-install-recommends esbuild
WORKDIR /source
COPY . .
RUN mvn --batch-mode --projects backend,cli --also-make -Dquick package

FROM eclipse-temurin:25-jre-noble AS java
RUN mkdir /empty

FROM scratch AS files
COPY --from=java /opt/java/openjdk /opt/java/openjdk
COPY --from=build /source/backend/target/flashgate-backend.jar /opt/flashgate/backend/target/
COPY --from=build /source/backend/target/lib /opt/flashgate/backend/target/lib
COPY --from=build /source/backend/target/bundles /opt/flashgate/backend/target/bundles
COPY --from=build /source/cli/target/flashgate-cli.jar /opt/flashgate/cli/target/
COPY --from=build /source/cli/target/lib /opt/flashgate/cli/target/lib
COPY edge /opt/flashgate/edge
COPY web /opt/flashgate/web
COPY sql /opt/flashgate/sql
COPY --chmod=755 docker/flashgate /usr/local/bin/flashgate

# A new volume takes its owner from the image's folder.
FROM eclipse-temurin:25-jre-noble AS backend
COPY --from=files / /
COPY --from=java --chown=10001:10001 /empty /secrets
COPY --from=java --chown=10001:10001 /empty /state

FROM mysql:8.4.11 AS mysql
COPY --from=files / /
COPY --from=java --chown=10001:10001 /empty /state

FROM redis:8.10.1 AS redis
COPY --from=files / /
COPY --from=java --chown=10001:10001 /empty /state

FROM openresty/openresty:1.29.2.4-1-bookworm-fat AS edge
COPY --from=files / /
COPY --from=java --chown=10001:10001 /empty /state
