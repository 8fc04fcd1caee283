package dev.flashgate.cli.stack;

import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.base.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** Brings a local stack back from the loss of MySQL data. What it replaces is set aside, never deleted. */
public record Recovery(Stack stack) {
    /** The old master may hold commits that nobody was told of, so it returns as a copy of the new one. */
    public void promote() throws IOException {
        Daemon old = stack.daemon(stack.mysql().name());
        MysqlServer successor = Replication.chooseSuccessor(stack.mysqlReplicas());
        old.kill();
        stack.recordMaster(successor);
        setDataAside(old);
        Replication.ensure(
                successor,
                stack.mysqlReplicas().stream()
                        .filter(replica -> !replica.equals(old.server()))
                        .toList());
    }

    /** Leaves the stack stopped, and marked so that its next start finishes the work, even after an interruption. */
    public void restore(Path backup) throws IOException {
        if (!Files.exists(backup.resolve("mysql.ibd"))) {
            throw new Failure(backup + " is not a folder that ./flashgate backup made");
        }
        stack.down();
        PrivateFiles.write(restoredMark(), backup.toString());
        for (MysqlServer server : stack.servers(MysqlServer.class)) {
            Daemon daemon = stack.daemon(server.name());
            Path draft = daemon.folder().resolve("data.partial");
            PrivateFiles.deleteTree(draft);
            PrivateFiles.copyTree(backup, draft);
            setDataAside(daemon);
            Files.move(draft, daemon.folder().resolve("data"));
        }
    }

    /** Runs once the stores are up, and before any backend is. */
    void finishRestore() throws IOException {
        if (Files.exists(restoredMark())) {
            new Stores(List.of(stack.mysql()), stack.servers(RedisServer.class)).afterRestore();
            Files.delete(restoredMark());
        }
    }

    private Path restoredMark() {
        return stack.folder().resolve("restored");
    }

    /** Copies the master for each replica that has no data, since the binary log may not reach back to the start. */
    void seedReplicas() throws IOException {
        Daemon master = stack.daemon(stack.mysql().name());
        for (MysqlServer replica : stack.mysqlReplicas()) {
            Path folder = stack.daemon(replica.name()).folder();
            if (Files.exists(master.folder().resolve("data")) && !Files.exists(folder.resolve("data"))) {
                master.start();
                Path draft = PrivateFiles.createFolder(folder).resolve("data.partial");
                PrivateFiles.deleteTree(draft);
                stack.mysql().copyDataTo(draft);
                Files.move(draft, folder.resolve("data"));
            }
        }
    }

    private static void setDataAside(Daemon mysql) throws IOException {
        Path data = mysql.folder().resolve("data");
        if (Files.exists(data)) {
            Files.move(
                    data, data.resolveSibling("data.replaced-" + Instant.now().toEpochMilli()));
        }
    }
}
