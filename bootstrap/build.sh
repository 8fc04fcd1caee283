# shellcheck shell=bash
# Builds the jars, and runs the checks.

# Usage: build_if_stale [MODULE]. The backend and the command are always built, and MODULE with them.
build_if_stale() {
  [[ -f $FLASHGATE_HOME/pom.xml ]] || return 0 # a release archive has its jars, and no sources
  local target=$FLASHGATE_HOME/${1:-cli}/target
  local sources=(pom.xml sql edge/redis web/templates web/assets) module
  for module in backend stack loadtest/harness lvs examples/demo-shop cli "$@"; do
    sources+=("$module/pom.xml" "$module/src/main")
  done
  [[ -f $target/built && -z $(cd "$FLASHGATE_HOME" && find "${sources[@]}" -newer "$target/built" -print -quit) ]] && return
  need_maven && need_esbuild
  say "Building Flashgate (the first build downloads its libraries) ..."
  mkdir -p "$target"
  mvn --batch-mode --file "$FLASHGATE_HOME/pom.xml" --projects "backend,cli${1:+,$1}" --also-make -Dquick package \
    >"$target/build.log" 2>&1 || fail "the build failed: see $target/build.log"
  touch "$target/built" "$FLASHGATE_HOME/cli/target/built"
}

# Arguments go to Maven, for example -Dit.test=BuyingIT.
check_everything() {
  need_maven && need_esbuild
  cd "$FLASHGATE_HOME" || exit
  say "Linting shell, Lua, JavaScript and TypeScript ..."
  shellcheck --external-sources flashgate bootstrap/*.sh .ci/run docker/flashgate
  shellcheck lvs/templates/*.sh.mustache lvs/src/main/resources/templates/lvs-director-init.sh
  luacheck --quiet .
  npx biome ci --colors=off
  npx tsc -p web
  npm --prefix examples/vendure run --silent build # which VendureIT runs
  docker-compose config --quiet
  mvn --batch-mode --no-transfer-progress clean verify "$@"
  touch cli/target/built loadtest/gatling/target/built
}
