# shellcheck shell=bash
# Finds the programs Flashgate runs on, and installs the missing ones under $FLASHGATE_TOOLS.

[[ ! -d $FLASHGATE_HOME/tools ]] || : "${FLASHGATE_TOOLS:=$FLASHGATE_HOME/tools}" # an installed copy has its own
export FLASHGATE_TOOLS=${FLASHGATE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/flashgate}
PATH=$PATH:/usr/sbin

say() { printf '%s\n' "$*" >&2; }
fail() {
  say "flashgate: $*"
  exit 1
}
have() { command -v "$1" >/dev/null; }

# reports PATTERN COMMAND...: whether the command runs and its output matches.
reports() {
  local pattern=$1
  shift
  [[ $("$@" 2>&1) =~ $pattern ]]
}

# Runs an installation step with its output in a log, one at a time across shells.
logged() {
  mkdir -p "$FLASHGATE_TOOLS"
  (flock 9 && "$@") 9>"$FLASHGATE_TOOLS/install.lock" >"$FLASHGATE_TOOLS/install.log" 2>&1
}

find_conda() { command -v "${CONDA_INSTALLER:-micromamba}" || command -v mamba || command -v conda; }

# need_conda PACKAGE PATTERN COMMAND...: installs the package unless the command reports the pattern.
need_conda() {
  local package=$1 prefix=$FLASHGATE_TOOLS/$1 spec installer
  shift
  PATH=$prefix/bin:$PATH
  reports "$@" && return
  spec=$(sed -n "s/^  - \(${package}[=>][^ ]*\).*/\1/p" "$FLASHGATE_HOME/environment.yml")
  installer=$(find_conda) ||
    fail "$spec is missing: install it, or put micromamba, mamba or conda on PATH and run this again"
  say "Installing $spec from conda-forge ..."
  logged "$installer" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$spec" ||
    fail "could not install $spec: see $FLASHGATE_TOOLS/install.log, or install it yourself and put it on PATH"
  hash -r
}

need_jdk() {
  local home on_path
  on_path=$(readlink -f "$(command -v javac)" || true)
  for home in "${JAVA_HOME:-}" "$FLASHGATE_TOOLS/openjdk/lib/jvm" "${on_path%/bin/javac}" /usr/lib/jvm/*; do
    if [[ -x $home/bin/javac ]] && grep -qs '^JAVA_VERSION="25[."]' "$home/release"; then
      export JAVA_HOME=$home
      return
    fi
  done
  need_conda openjdk '^javac 25' "$FLASHGATE_TOOLS/openjdk/lib/jvm/bin/javac" -version
  export JAVA_HOME=$FLASHGATE_TOOLS/openjdk/lib/jvm
}

# conda-forge's Maven may be too old to build Flashgate, but any Maven can fetch its makers' own archive.
need_maven() {
  local version=3.10.3 new_enough='Apache Maven (3\.[1-9][0-9]|4)\.'
  PATH=$FLASHGATE_TOOLS/apache-maven-$version/bin:$PATH
  reports "$new_enough" mvn --batch-mode --version && return
  need_conda maven 'Apache Maven' mvn --batch-mode --version
  reports "$new_enough" mvn --batch-mode --version && return
  say "Fetching Maven $version ..."
  logged env --chdir="$FLASHGATE_TOOLS" mvn --batch-mode dependency:unpack -DoutputDirectory=. -DmarkersDirectory=. \
    -Dmdep.overWriteReleases=true -Dartifact="org.apache.maven:apache-maven:$version:tar.gz:bin" ||
    fail "could not fetch Maven $version: see $FLASHGATE_TOOLS/install.log, or install it yourself and put it on PATH"
  PATH=$FLASHGATE_TOOLS/apache-maven-$version/bin:$PATH
  hash -r
}

need_esbuild() { need_conda esbuild '^(0\.(1[7-9]|[2-9][0-9])|[1-9][0-9]*)\.' esbuild --version; }
need_wrk() { need_conda wrk 'Usage: wrk' wrk --version; }

need_mysql() { need_conda mysql-server 'Ver 8\.4\.' mysqld --version; }
need_redis() { need_conda redis-server ' v=([7-9]|[1-9][0-9])\.' redis-server --version; }
need_servers() { need_mysql && need_redis && need_nginx; }

# need_servers_among ARGUMENTS...: installs the servers that the arguments name.
need_servers_among() {
  case " $* " in
    *" mysql "*) need_mysql ;;&
    *" redis "*) need_redis ;;&
    *" edge "*) need_nginx ;;
  esac
}

need_nginx() {
  local packages=(nginx libnginx-mod-http-lua lua-nginx-redis lua-cjson)
  if have openresty || [[ -d $FLASHGATE_TOOLS/nginx ]]; then return; fi
  have apt-get || fail "Nginx with Lua is missing: install OpenResty and put openresty on PATH"
  reports '^(ii ){4}$' dpkg-query --show --showformat="\${db:Status-Abbrev}" "${packages[@]}" && return
  say "Unpacking Debian's Nginx with its Lua module ..."
  logged unpack_debian "$FLASHGATE_TOOLS/nginx" "${packages[@]}" ||
    fail "could not fetch Nginx: see $FLASHGATE_TOOLS/install.log, or run: apt-get install ${packages[*]}"
}

# Unpacking needs no root, and unlike installing it starts no Nginx service on port 80.
unpack_debian() {
  local target=$1 work=$1.partial archive
  shift
  [[ -d $target ]] && return
  local apt=(apt-get -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o Debug::NoLocking=1)
  rm -rf "$work" && mkdir -p "$work/lists/partial" "$work/cache/archives/partial" &&
    "${apt[@]}" update &&
    "${apt[@]}" install --yes --download-only --reinstall --no-install-recommends "$@" || return
  for archive in "$work"/cache/archives/*.deb; do
    dpkg-deb --extract "$archive" "$work/root" || return
  done
  mv "$work/root" "$target" && rm -rf "$work"
}

need_node() { need_conda nodejs '^v(2[6-9]|[3-9][0-9])\.' node --version; }

# need_node_modules FOLDER: installs what the folder's lock file lists, unless that very lock was installed last.
need_node_modules() {
  local folder=$FLASHGATE_HOME/$1
  local lock=$folder/package-lock.json installed=$folder/node_modules/.installed-lock.json
  cmp --silent "$lock" "$installed" && return
  say "Installing the packages in $1/package-lock.json ..."
  logged env --chdir="$folder" npm ci --no-audit --no-fund ||
    fail "could not install the packages in $lock: see $FLASHGATE_TOOLS/install.log"
  cp "$lock" "$installed"
}

need_test_tools() {
  need_conda shellcheck 'version: ' shellcheck --version
  need_node && need_node_modules . && need_node_modules examples/vendure
  need_conda docker-compose 'Docker Compose version' docker-compose version
  if have chromium && have chromedriver && have luacheck && have busted && have systemd-analyze; then return; fi
  local packages=(chromium chromium-driver lua-check lua-busted systemd) apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
  ((EUID == 0)) || apt=(sudo --non-interactive "${apt[@]}")
  say "Installing ${packages[*]} ..."
  { logged "${apt[@]}" update && logged "${apt[@]}" install --yes --no-install-recommends "${packages[@]}"; } ||
    fail "could not install the test tools; as root, run: apt-get install ${packages[*]}"
}
