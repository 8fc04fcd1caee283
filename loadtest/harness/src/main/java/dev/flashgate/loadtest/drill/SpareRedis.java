package dev.flashgate.loadtest.drill;

import dev.flashgate.base.Failure;
import dev.flashgate.base.PrivateFiles;
import dev.flashgate.base.Waiting;
import dev.flashgate.stack.Address;
import dev.flashgate.stack.RedisServer;
import dev.flashgate.stack.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.ShutdownParams;

/** A Redis beside a stack, which none of the stack's settings names. */
public record SpareRedis(Stack stack) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    public RedisServer server() {
        return new RedisServer("spare-redis", Address.local(stack.layout().sparePort()), stack.settings());
    }

    /** It starts empty, and does not outlive this process. */
    public void start() throws IOException {
        Path folder = stack.folder().resolve(server().name());
        PrivateFiles.deleteTree(folder);
        Process process = server().command(folder)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        if (!Waiting.until(PATIENCE, server()::isReady)) {
            throw new Failure("a spare Redis did not start on " + server().address());
        }
    }

    /** Makes the node a replica of this one. */
    public void replace(RedisServer node) {
        try (Jedis redis = node.connect()) {
            redis.replicaof(server().address().host(), server().address().port());
        }
    }

    public void stop() {
        try (Jedis redis = server().connect()) {
            redis.shutdown(ShutdownParams.shutdownParams().nosave().now().force());
        }
    }
}
