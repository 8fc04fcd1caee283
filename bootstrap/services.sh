# shellcheck shell=bash
# Gets the programs that the services run on, in a place where their own user can run them.

# Whether the arguments mean the services, which have their programs.
is_installed_copy() { [[ $FLASHGATE_HOME/tools -ef /opt/flashgate/tools && " $* " != *" --dir"* ]]; }

# Arguments are those of the install command.
need_service_programs() {
  local role roles=()
  ((EUID == 0)) || fail "install needs root: run it with sudo"
  [[ -d /run/systemd/system ]] || fail "install needs systemd, and this machine was not started by it"
  umask 022
  export FLASHGATE_TOOLS=/opt/flashgate/tools
  mkdir -p "$FLASHGATE_TOOLS"
  (need_jdk && build_if_stale)

  # A service has none of this shell's environment, so a program that only this shell finds does not count.
  CONDA_INSTALLER=$(find_conda || true)
  export CONDA_INSTALLER
  unset JAVA_HOME
  PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
  need_jdk
  for role in mysql redis backend edge; do
    if [[ " ${*,,} " == *" $role "* || -f /etc/systemd/system/flashgate-$role.service ]]; then roles+=("$role"); fi
  done
  if ((${#roles[@]})); then need_servers_among "${roles[@]}"; else need_servers; fi
  chmod -R a+rX "$FLASHGATE_TOOLS"
}
