package dev.flashgate.lvs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** keepalived and IPVS in a virtual machine, so that the check needs no IPVS in the machine's own kernel. */
record Director(Host host, Child machine) {
    static Director boot(Host host, DirectorImage image, ConfigFolder configs, Path folder) throws IOException {
        List<String> qemu = List.of(
                "qemu-system-x86_64",
                "-accel",
                "tcg",
                "-m",
                "384",
                "-nodefaults",
                "-no-reboot",
                "-display",
                "none",
                "-serial",
                "stdio",
                "-kernel",
                image.kernel().toString(),
                "-initrd",
                image.pack(host, configs, folder).toString(),
                "-append",
                "console=ttyS0 quiet panic=-1 ADDRESS=" + host.addressWithPrefix(),
                "-netdev",
                "tap,id=lan,script=no,downscript=no,ifname=" + host.name(),
                "-device",
                "virtio-net-pci,netdev=lan,romfile=,mac=" + host.mac());
        return new Director(host, Child.start(host.name(), Network.SWITCH.inside(qemu), folder));
    }

    boolean isActive() {
        return lastSaid("Entering MASTER STATE", "Entering BACKUP STATE");
    }

    boolean routesTo(Host edge) {
        String service = " service [" + edge.address() + "]";
        return lastSaid("Adding" + service, "Removing" + service);
    }

    private boolean lastSaid(String news, String opposite) {
        String console = machine.log();
        return console.lastIndexOf(news) > console.lastIndexOf(opposite);
    }
}
