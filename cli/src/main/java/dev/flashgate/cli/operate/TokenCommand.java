package dev.flashgate.cli.operate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.client.Tokens;
import dev.flashgate.stack.StackFile;
import dev.flashgate.stack.StackFolder;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "token", description = "Sign a buyer's token, as your shop would.")
public final class TokenCommand implements Runnable {
    @Parameters(paramLabel = "BUYER", description = "The shop's id for the buyer.")
    String buyer;

    @Option(names = "--seconds", defaultValue = "3600", description = "How long it is valid (${DEFAULT-VALUE}).")
    int seconds;

    @Option(
            names = "--secret",
            description =
                    "The token secret, or set FLASHGATE_TOKEN_SECRET. Without it, that of the local stack in --dir.")
    @Nullable
    String secret;

    @Option(names = "--courier", description = "Sign a courier's token instead.")
    boolean courier;

    @Option(names = "--json", description = "Print the token as JSON.")
    boolean json;

    @Mixin
    StackFolder folder;

    @Override
    public void run() {
        if (buyer.isEmpty() || buyer.equals("0") || buyer.getBytes(UTF_8).length > 128) {
            throw new Failure("a buyer's id must be 1 to 128 bytes long, and not 0");
        }
        var tokens = new Tokens(Optional.ofNullable(secret)
                .or(() -> folder.unlessNamed("FLASHGATE_TOKEN_SECRET"))
                .orElseGet(() -> StackFile.require(folder.path()).tokenSecret()));
        String token = tokens.sign(buyer, Duration.ofSeconds(seconds), courier);
        System.out.println(json ? Json.pretty(Map.of("token", token)) : token);
    }
}
