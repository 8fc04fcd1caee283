#!/bin/busybox sh
# shellcheck shell=dash
# The first process of a director in `flashgate lvs check`. The kernel's command line sets ADDRESS.
set -eu

/bin/busybox --install -s /bin
export PATH=/bin
mkdir -p /proc /sys /dev /run /tmp /sbin
# Where the kernel looks for it, to load the scheduler that keepalived asks for.
ln -s /bin/busybox /sbin/modprobe
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev

depmod
modprobe -a virtio_pci virtio_net
ip link set lo up
ip address add "$ADDRESS" dev eth0
ip link set eth0 up

sh /director.sh
exec keepalived --dont-fork --log-console --log-detail --no-syslog --use-file /keepalived.conf
