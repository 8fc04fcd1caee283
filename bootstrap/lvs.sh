# shellcheck shell=bash
# Gets what `flashgate lvs check` needs: QEMU, and the Debian system that the directors boot.

need_lvs_tools() {
  ((EUID == 0)) || fail "lvs check makes network namespaces, so it needs root"
  { have apt-get && [[ $(uname -m) == x86_64 ]]; } || fail "lvs check needs Debian on x86-64"
  need_qemu
  need_director_system
}

need_qemu() {
  if have qemu-system-x86_64 && have ip && have sysctl; then return; fi
  local packages=(qemu-system-x86 iproute2 procps) apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
  say "Installing ${packages[*]} ..."
  { logged "${apt[@]}" update && logged "${apt[@]}" install --yes --no-install-recommends "${packages[@]}"; } ||
    fail "could not install ${packages[*]}: see $FLASHGATE_TOOLS/install.log"
}

need_director_system() {
  local target=$FLASHGATE_TOOLS/lvs-director packages=(linux-image-cloud-amd64 keepalived busybox-static)
  [[ -d $target ]] && return
  say "Unpacking Debian's kernel and keepalived ..."
  # With no package counted as installed, apt also fetches the libraries that this machine already has.
  logged unpack_debian "$target" -o Dir::State::status=/dev/null "${packages[@]}" ||
    fail "could not fetch ${packages[*]}: see $FLASHGATE_TOOLS/install.log"
}
