# shellcheck shell=bash
# Builds the jars, and runs the checks.

build_if_stale() {
  [[ -f $FLASHGATE_HOME/pom.xml ]] || return 0 # a release archive has its jars, and no sources
  local stamp=$FLASHGATE_HOME/cli/target/built log=$FLASHGATE_HOME/cli/target/build.log
  local sources=(pom.xml backend/pom.xml backend/src/main cli/pom.xml cli/src/main sql edge/redis)
  [[ -f $stamp && -z $(cd "$FLASHGATE_HOME" && find "${sources[@]}" -newer "$stamp" -print -quit) ]] && return
  need_maven
  say "Building Flashgate (the first build downloads its libraries) ..."
  mkdir -p "${log%/*}"
  mvn --batch-mode --file "$FLASHGATE_HOME/pom.xml" --projects backend,cli -Dquick package >"$log" 2>&1 ||
    fail "the build failed: see $log"
  touch "$stamp"
}

# Arguments go to Maven, for example -Dit.test=BuyingIT.
check_everything() {
  need_maven
  cd "$FLASHGATE_HOME" || exit
  say "Linting shell, Lua and JavaScript ..."
  shellcheck --external-sources flashgate bootstrap/*.sh .ci/run docker/flashgate
  shellcheck edge/lvs/*.sh.mustache cli/src/main/resources/templates/lvs-director-init.sh
  luacheck --quiet .
  biome ci --colors=off
  docker-compose config --quiet
  mvn --batch-mode --no-transfer-progress clean verify "$@"
  touch cli/target/built
}
