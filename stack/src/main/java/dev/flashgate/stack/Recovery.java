package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import dev.flashgate.base.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Brings a local stack back from the loss of MySQL data. What it replaces is set aside, never deleted. */
public record Recovery(Stack stack) {
    /** Leaves the stack stopped, and marked so that its next start finishes the work, even after an interruption. */
    public void restore(Path backup) throws IOException {
        if (!Files.exists(backup.resolve("mysql.ibd"))) {
            throw new Failure(backup + " is not a folder that ./flashgate backup made");
        }
        stack.down();
        PrivateFiles.write(restoredMark(), backup.toString());
        for (MysqlServer server : stack.servers(MysqlServer.class)) {
            var data = new MysqlData(stack.daemon(server.name()).folder());
            Path draft = data.newDraft();
            PrivateFiles.copyTree(backup, draft);
            data.makeNext(draft);
        }
    }

    /** Starts every MySQL that is down, blank if its data is gone, and regroups around the fullest. */
    public MysqlServer regroup() throws IOException {
        for (MysqlServer server : stack.servers(MysqlServer.class)) {
            stack.daemon(server.name()).start();
        }
        for (RedisServer server : stack.servers(RedisServer.class)) {
            stack.daemon(server.name()).start();
        }
        return stack.stores().regroup();
    }

    /** Runs once the stores are up, and before any backend is. */
    void finishRestore() throws IOException {
        if (Files.exists(restoredMark())) {
            stack.stores().afterRestore();
            Files.delete(restoredMark());
        }
    }

    private Path restoredMark() {
        return stack.folder().resolve("restored");
    }
}
