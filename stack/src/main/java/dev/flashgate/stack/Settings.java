package dev.flashgate.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import dev.flashgate.base.PrivateFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A deployment's settings: the {@code flashgate.*} lines of one properties file, for backend and edge alike. */
public final class Settings {
    public static final String FILE_NAME = "flashgate.properties";
    private static final String PREFIX = "flashgate.";
    private static final List<String> SECRETS = List.of(
            "admin-key",
            "read-key",
            "token-secrets",
            "edge-secret",
            "mysql.password",
            "mysql.root-password",
            "mysql.replicator-password",
            "redis.password");

    private static final int MIN_SECRET_LENGTH = 32;
    private static final int MIN_DISTINCT_CHARACTERS = 9;

    /** Every setting there is. Any other name is refused, since a misspelt one would quietly leave TLS off. */
    public static final Set<String> NAMES =
            Stream.concat(SECRETS.stream(), Stream.of("""
        webhook-secret order-number-prefix order-number-start keep-finished-sales cdn-dir backend.jvm-options
                    public-url time-zone keep-counts buyer-counts-memory
        page.logo-url page.colour page.template
        mysql.hosts mysql.database mysql.user mysql.ca-file mysql.certificate mysql.key
        redis.nodes redis.user redis.cluster redis.ca-file redis.certificate redis.key
        edge.listen edge.operator-listen edge.internal-port edge.backends edge.workers edge.requests-per-second
        edge.certificate edge.key edge.trusted-proxies edge.batching edge.allowed-origins
                    identity.jwks-url identity.issuer identity.audience identity.claims identity.token-lifetime""".split("\\s+"))).collect(Collectors.toUnmodifiableSet());

    /** A server's certificate and private key, as PEM files. */
    public record KeyPair(Path certificate, Path key) {}

    private final Properties values;

    private Settings(Properties values) {
        this.values = values;
    }

    /** A later file overrides an earlier one. */
    public static Settings read(List<Path> files) throws IOException {
        var values = new Properties();
        for (Path file : files) {
            try {
                values.load(new StringReader(Files.readString(file).replaceFirst("^\uFEFF", "")));
            } catch (NoSuchFileException e) {
                throw new Failure("there is no settings file " + file);
            } catch (CharacterCodingException | IllegalArgumentException e) {
                throw new Failure(file + " must be a properties file in UTF-8");
            }
            for (String name : values.stringPropertyNames()) {
                if (!name.startsWith(PREFIX) || !NAMES.contains(name.substring(PREFIX.length()))) {
                    throw new Failure(file + ": there is no setting " + name + "; docs/settings.md lists them");
                }
            }
        }
        values.replaceAll((_, value) -> value.toString().strip());
        return new Settings(values);
    }

    /** Reads the file, after writing it with fresh secrets if it is not there. */
    public static Settings readOrCreate(Path file) throws IOException {
        if (!Files.exists(file)) {
            var text = new StringBuilder("# Secrets and your own settings. docs/settings.md lists them all.\n");
            SECRETS.forEach(
                    name -> text.append(PREFIX + name + "=" + HexFormat.of().formatHex(randomBytes()) + "\n"));
            text.append(PREFIX + "webhook-secret=whsec_" + Base64.getEncoder().encodeToString(randomBytes()) + "\n");
            PrivateFiles.write(file, text.toString());
        }
        return read(List.of(file));
    }

    /** These settings, with the given values wherever they have none. */
    public Settings withDefaults(Map<String, String> defaults) {
        var merged = new Properties();
        defaults.forEach((name, value) -> merged.put(PREFIX + name, value));
        merged.putAll(values);
        return new Settings(merged);
    }

    public String get(String name, String fallback) {
        return values.getProperty(PREFIX + name, fallback);
    }

    public String require(String name) {
        String value = get(name, "");
        if (value.isEmpty()) {
            throw new Failure("the setting " + PREFIX + name + " is missing");
        }
        return value;
    }

    /** A value that is safe to write into a config file. */
    public String plain(String name, String fallback) {
        String value = get(name, fallback);
        if (value.matches(".*[\\p{Cntrl}\"'\\\\$;{}].*")) {
            throw new Failure("the setting " + PREFIX + name + " may not hold quotes, braces, \\, $ or ;");
        }
        return value;
    }

    public List<String> list(String name) {
        return List.of(require(name).split("\\s*,\\s*"));
    }

    List<String> optionalList(String name) {
        return get(name, "").isEmpty() ? List.of() : list(name);
    }

    public List<Address> addresses(String name) {
        return list(name).stream()
                .map(text -> Address.parse("each of " + PREFIX + name, text))
                .toList();
    }

    /** A secret that a server of ours is to check. */
    String secret(String name) {
        return requireStrong(name, plain(name, ""));
    }

    String optionalSecret(String name) {
        return get(name, "").isEmpty() ? "" : secret(name);
    }

    List<String> secrets(String name) {
        return list(name).stream().map(each -> requireStrong(name, each)).toList();
    }

    /** Randomness cannot be proved, but a short word said over and over has few different characters. */
    private static String requireStrong(String name, String secret) {
        if (secret.length() < MIN_SECRET_LENGTH || secret.chars().distinct().count() < MIN_DISTINCT_CHARACTERS) {
            throw new Failure("the setting " + PREFIX + name + " must be at least " + MIN_SECRET_LENGTH
                    + " random characters, as ./flashgate init writes them");
        }
        return secret;
    }

    Optional<Path> file(String name) {
        Optional<Path> file =
                Optional.of(plain(name, "")).filter(text -> !text.isEmpty()).map(Path::of);
        if (file.isPresent() && !(file.get().isAbsolute() && Files.isReadable(file.get()))) {
            throw new Failure("the setting " + PREFIX + name + " must be the absolute path of a readable file");
        }
        return file;
    }

    /** One pair or none, as a template's section takes it. */
    List<KeyPair> keyPair(String server) {
        Optional<Path> certificate = file(server + ".certificate");
        Optional<Path> key = file(server + ".key");
        if (certificate.isPresent() != key.isPresent()) {
            throw new Failure("set both %s%s.certificate and %1$s%2$s.key, or neither".formatted(PREFIX, server));
        }
        return certificate.isPresent() ? List.of(new KeyPair(certificate.get(), key.get())) : List.of();
    }

    public int number(String name, int fallback) {
        String value = get(name, Integer.toString(fallback));
        if (!value.matches("[1-9]\\d{0,8}")) {
            throw new Failure("the setting " + PREFIX + name + " must be a whole number above 0");
        }
        return Integer.parseInt(value);
    }

    public boolean flag(String name, boolean fallback) {
        String value = get(name, Boolean.toString(fallback));
        if (!value.matches("(?i)true|false")) {
            throw new Failure("the setting " + PREFIX + name + " must be true or false");
        }
        return Boolean.parseBoolean(value);
    }

    /** As Spring reads a properties file: in Latin-1, with escapes for the rest. */
    String asProperties() throws IOException {
        var text = new ByteArrayOutputStream();
        values.store(text, "Written at each start from " + FILE_NAME);
        return text.toString(UTF_8);
    }

    private static byte[] randomBytes() {
        var bytes = new byte[24];
        new SecureRandom().nextBytes(bytes);
        return bytes;
    }
}
