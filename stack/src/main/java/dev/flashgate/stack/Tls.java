package dev.flashgate.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** How Java's clients check MySQL's and Redis's certificates, for these commands and for the backend. */
final class Tls {
    /** Java wants one, though the store holds nothing secret. */
    static final String STORE_PASSWORD = "flashgate";

    private static final Map<Path, Path> STORES = new ConcurrentHashMap<>();

    private Tls() {}

    /** Connector/J's URL options. Off this machine the connection is always encrypted. */
    static String mysqlOptions(Settings settings, UnaryOperator<Path> storeOf) {
        Optional<Path> authorities = settings.file("mysql.ca-file");
        if (authorities.isPresent()) {
            return "sslMode=VERIFY_IDENTITY&trustCertificateKeyStoreType=PKCS12&trustCertificateKeyStorePassword=%s&trustCertificateKeyStoreUrl=%s"
                    .formatted(
                            STORE_PASSWORD,
                            URLEncoder.encode(
                                    storeOf.apply(authorities.get()).toUri().toString(), UTF_8));
        }
        return settings.addresses("mysql.hosts").stream().allMatch(Address::isLoopback)
                ? "sslMode=DISABLED&allowPublicKeyRetrieval=true"
                : "sslMode=REQUIRED";
    }

    /** A trust store that lasts as long as this command. */
    static Path temporaryStore(Path pem) {
        return STORES.computeIfAbsent(pem, _ -> {
            try {
                Path store = Files.createTempFile("flashgate", ".p12");
                store.toFile().deleteOnExit();
                return writeStore(pem, store);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** The drivers read key stores, and not PEM. */
    static Path writeStore(Path pem, Path store) {
        try (var in = Files.newInputStream(pem);
                var out = Files.newOutputStream(store)) {
            KeyStore trusted = KeyStore.getInstance("PKCS12");
            trusted.load(null, null);
            for (var certificate : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry("authority-" + trusted.size(), certificate);
            }
            trusted.store(out, STORE_PASSWORD.toCharArray());
            return store;
        } catch (IOException | GeneralSecurityException e) {
            throw new Failure("cannot read certificates from " + pem + ": " + e.getMessage());
        }
    }
}
