package dev.flashgate.platform;

import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.exceptions.JedisNoScriptException;
import redis.clients.jedis.exceptions.JedisRedirectionException;

/** A Lua script from the {@code redis/} resources, sent by its hash. */
public final class RedisScript {
    public record Call(List<String> keys, List<String> arguments) {}

    private final String source;
    private final String sha;

    private RedisScript(String source) {
        this.source = source;
        this.sha = HexFormat.of().formatHex(Digests.of("SHA-1", source));
    }

    public static RedisScript named(String name) {
        return new RedisScript(read(name));
    }

    /** A script on one sale's keys. */
    public static RedisScript onSale(String name) {
        return after(read("sale_prelude"), name);
    }

    /** One that also works on its items' lists. */
    public static RedisScript onShelves(String name, String... furtherParts) {
        return after(
                read("sale_prelude")
                        + read("shelves")
                        + Stream.of(furtherParts).map(RedisScript::read).collect(joining()),
                name);
    }

    /** The shared start goes after the first line, which Redis reads flags from. */
    private static RedisScript after(String start, String name) {
        String[] lines = read(name).split("\n", 2);
        return new RedisScript(lines[0] + "\n" + start + lines[1]);
    }

    public Object run(UnifiedJedis redis, List<String> keys, List<String> arguments) {
        try {
            return redis.evalsha(sha, keys, arguments);
        } catch (JedisNoScriptException e) {
            return redis.eval(source, keys, arguments);
        }
    }

    /** Runs the script once for each call, in one round trip. A run that fails gives nothing. */
    public List<Optional<Object>> tryEach(UnifiedJedis redis, List<Call> calls) {
        try (var pipeline = redis.pipelined()) {
            var replies = calls.stream()
                    .map(call -> pipeline.evalsha(sha, call.keys, call.arguments))
                    .toList();
            pipeline.sync();
            return IntStream.range(0, replies.size())
                    .mapToObj(i -> result(replies.get(i), () -> run(redis, calls.get(i))))
                    .toList();
        }
    }

    /** Like {@link #tryEach}, but a lone call fails with its cause. */
    public List<Optional<Object>> runEach(UnifiedJedis redis, List<Call> calls) {
        return calls.size() == 1 ? List.of(Optional.of(run(redis, calls.getFirst()))) : tryEach(redis, calls);
    }

    public Object run(UnifiedJedis redis, Call call) {
        return run(redis, call.keys, call.arguments);
    }

    private static Optional<Object> result(Supplier<Object> reply, Supplier<Object> alone) {
        try {
            try {
                return Optional.of(reply.get());
            } catch (JedisNoScriptException | JedisRedirectionException e) {
                return Optional.of(alone.get());
            }
        } catch (JedisException | IllegalStateException e) {
            return Optional.empty();
        }
    }

    private static String read(String name) {
        return Resources.text("redis/" + name + ".lua");
    }
}
