package dev.flashgate.lvs;

import picocli.CommandLine.Command;

@Command(
        name = "lvs",
        description = "Put a pair of LVS directors in front of the edges.",
        subcommands = {ConfigCommand.class, CheckCommand.class})
public final class LvsCommands {}
