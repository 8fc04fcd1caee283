package dev.flashgate.cli.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.base.PrivateFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** A deployment's settings: the {@code flashgate.*} lines of one properties file, for backend and edge alike. */
public final class Settings {
    public static final String FILE_NAME = "flashgate.properties";
    private static final String PREFIX = "flashgate.";
    private static final List<String> SECRETS = List.of(
            "admin-key",
            "token-secrets",
            "edge-secret",
            "mysql.password",
            "mysql.root-password",
            "mysql.replicator-password",
            "redis.password");

    private final Properties values;

    private Settings(Properties values) {
        this.values = values;
    }

    public static Settings read(Path file) throws IOException {
        var values = new Properties();
        try (var reader = Files.newBufferedReader(file)) {
            values.load(reader);
        }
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
        return read(file);
    }

    /** These settings, with the given values wherever they have none. */
    public Settings withDefaults(Map<String, String> defaults) {
        var merged = new Properties();
        defaults.forEach((name, value) -> merged.put(PREFIX + name, value));
        merged.putAll(values);
        return new Settings(merged);
    }

    public String get(String name, String fallback) {
        return values.getProperty(PREFIX + name, fallback).strip();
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

    public int number(String name, int fallback) {
        String value = get(name, Integer.toString(fallback));
        if (!value.matches("[1-9]\\d{0,8}")) {
            throw new Failure("the setting " + PREFIX + name + " must be a whole number above 0");
        }
        return Integer.parseInt(value);
    }

    public boolean flag(String name) {
        String value = get(name, "false");
        if (!value.matches("true|false")) {
            throw new Failure("the setting " + PREFIX + name + " must be true or false");
        }
        return value.equals("true");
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
