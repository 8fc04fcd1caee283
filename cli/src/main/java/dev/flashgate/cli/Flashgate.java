package dev.flashgate.cli;

import dev.flashgate.base.Failure;
import dev.flashgate.cli.install.InstallCommand;
import dev.flashgate.cli.install.PackageCommand;
import dev.flashgate.cli.machine.AfterRestoreCommand;
import dev.flashgate.cli.machine.BackupCommand;
import dev.flashgate.cli.machine.DownCommand;
import dev.flashgate.cli.machine.InitCommand;
import dev.flashgate.cli.machine.LinkCommand;
import dev.flashgate.cli.machine.ReadyCommand;
import dev.flashgate.cli.machine.RegroupCommand;
import dev.flashgate.cli.machine.ReloadCommand;
import dev.flashgate.cli.machine.RestoreCommand;
import dev.flashgate.cli.machine.RunCommand;
import dev.flashgate.cli.machine.UpCommand;
import dev.flashgate.cli.operate.AuditCommand;
import dev.flashgate.cli.operate.BuyerCommands;
import dev.flashgate.cli.operate.DrawCommands;
import dev.flashgate.cli.operate.EligibilityCommands;
import dev.flashgate.cli.operate.KeyCommands;
import dev.flashgate.cli.operate.MediaCommands;
import dev.flashgate.cli.operate.OrderCommands;
import dev.flashgate.cli.operate.ReportCommands;
import dev.flashgate.cli.operate.SaleCommands;
import dev.flashgate.cli.operate.TokenCommand;
import dev.flashgate.cli.operate.VerifyDrawCommand;
import dev.flashgate.loadtest.bench.BenchCommand;
import dev.flashgate.loadtest.drill.DrillCommand;
import dev.flashgate.loadtest.rehearse.RehearseCommand;
import dev.flashgate.lvs.LvsCommands;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import redis.clients.jedis.exceptions.JedisException;

@Command(
        name = "flashgate",
        description = "A self-hosted flash-sale engine.",
        footer = "%n./flashgate test runs every check and test.",
        mixinStandardHelpOptions = true,
        versionProvider = Flashgate.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {
            UpCommand.class,
            DownCommand.class,
            SaleCommands.class,
            MediaCommands.class,
            OrderCommands.class,
            BuyerCommands.class,
            ReportCommands.class,
            EligibilityCommands.class,
            DrawCommands.class,
            VerifyDrawCommand.class,
            KeyCommands.class,
            TokenCommand.class,
            AuditCommand.class,
            LvsCommands.class,
            BenchCommand.class,
            DrillCommand.class,
            RehearseCommand.class,
            InstallCommand.class,
            InitCommand.class,
            RunCommand.class,
            ReadyCommand.class,
            LinkCommand.class,
            ReloadCommand.class,
            RegroupCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            AfterRestoreCommand.class,
            PackageCommand.class
        })
public final class Flashgate {
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"flashgate " + Flashgate.class.getPackage().getImplementationVersion()};
        }
    }

    private Flashgate() {}

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    public static CommandLine commandLine() {
        return new CommandLine(new Flashgate())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(Flashgate::report);
    }

    private static int report(Exception failure, CommandLine command, CommandLine.ParseResult parsed) throws Exception {
        if (failure instanceof Failure || failure instanceof IOException || failure instanceof JedisException) {
            System.err.println("flashgate: " + (failure instanceof Failure ? failure.getMessage() : failure));
            return 1;
        }
        throw failure;
    }
}
