package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesIT {
    private static final int MAX_BYTES = 5 << 20;

    private final Site site = Site.shared();
    private final Path cdn = Path.of(site.stack.settings().require("cdn-dir"));

    @Test
    void aFileOfAnyNameIsStoredOnceAndServedOnBothPorts(@TempDir Path folder) throws Exception {
        byte[] picture = gif(1000);
        Path file = Files.write(folder.resolve("跑鞋 #1.txt"), picture);
        String url = Cli.operate(site, "media", "upload", file.toString())
                .succeeded()
                .out()
                .strip();
        assertThat(url).matches("/media/\\p{XDigit}{32}\\.gif");
        assertThat(upload(picture).expect(201).get("url")).isEqualTo(url);
        assertThat(site.sql("SELECT actor FROM operator_log WHERE detail LIKE ?", "%" + url + "%"))
                .containsExactly("admin-key");
        assertServed(url, picture);
        assertThat(Site.send("GET", site.keys.adminUrl() + url, null, "")
                        .headers()
                        .allValues("Content-Security-Policy"))
                .contains("sandbox");
        assertThat(site.sale(1, fields -> fields.put("imageUrl", url))
                        .get("/preflight")
                        .text())
                .contains("\"pictures\",\"result\":\"ok\"");

        // As in the directory of a backend that did not take the upload.
        Path copy = cdn.resolve(url.substring(1));
        Files.delete(copy);
        eventually(() -> assertThat(copy).exists().hasBinaryContent(picture));
    }

    @Test
    void anEdgeWithoutTheFileGetsEvenTheLargestFromABackend() throws Exception {
        byte[] picture = gif(MAX_BYTES);
        String name =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(picture), 0, 16) + ".gif";
        // A folder in its place is no file to the edge, and keeps the backend from making one.
        Files.createDirectories(cdn.resolve("media").resolve(name));
        assertThat(site.buyers("GET", "/media/" + name, null).verdict()).isEqualTo("404 not_found");
        assertServed(upload(picture).expect(201).get("url"), picture);
    }

    @Test
    void whatIsNoPictureOrTooLargeIsRefused() throws IOException {
        for (String text : List.of("", "GIF8", "<svg xmlns='http://www.w3.org/2000/svg'/>")) {
            assertThat(upload(text.getBytes(ISO_8859_1)).expect(400).get("reason"))
                    .isEqualTo("not_a_picture");
        }
        // Only the length is sent, since the edge answers without waiting for the rest.
        int port = site.stack.layout().operatorPort();
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.getOutputStream()
                    .write("POST /admin/media HTTP/1.0\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n"
                            .formatted(site.keys.adminKey(), MAX_BYTES + 1)
                            .getBytes(ISO_8859_1));
            assertThat(new String(socket.getInputStream().readAllBytes(), ISO_8859_1))
                    .contains(" 413 ", "a picture 5 MB");
        }
    }

    @Test
    void aShopsOwnFilesHaveTheirTypesAndProblemsKeepTheirs() throws IOException {
        Path media = Files.createDirectories(cdn.resolve("media"));
        for (var type : Map.of(
                        "GIF", "image/gif",
                        "avif", "image/avif",
                        "woff2", "font/woff2",
                        "mjs", "text/javascript",
                        "json", "application/json",
                        "mp4", "video/mp4",
                        "unheard", "application/octet-stream")
                .entrySet()) {
            String name = "own." + type.getKey();
            Files.writeString(media.resolve(name), "x");
            assertThat(site.buyers("GET", "/media/" + name, null).expect(200).header("Content-Type"))
                    .isEqualTo(type.getValue());
        }
        for (Reply problem : List.of(
                site.buyers("POST", "/media/own.mp4", null).expect(405),
                site.buyers("GET", "/media/missing.gif", null).expect(404),
                site.buyers("GET", "/media/" + "0".repeat(32) + ".png", null).expect(404))) {
            assertThat(problem.header("Content-Type")).isEqualTo("application/problem+json");
        }
    }

    private static byte[] gif(int length) {
        var bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        System.arraycopy("GIF89a".getBytes(ISO_8859_1), 0, bytes, 0, 6);
        return bytes;
    }

    private Reply upload(byte[] file) {
        return Site.send(
                "POST",
                site.keys.adminUrl() + "/admin/media",
                site.keys.adminKey(),
                HttpRequest.BodyPublishers.ofByteArray(file));
    }

    private void assertServed(String url, byte[] picture) throws IOException, InterruptedException {
        try (var http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
            for (String port : List.of(site.keys.publicUrl(), site.keys.adminUrl())) {
                var answer = http.send(
                        HttpRequest.newBuilder(URI.create(port + url)).build(),
                        HttpResponse.BodyHandlers.ofByteArray());
                assertThat(answer.headers().firstValue("Content-Type")).hasValue("image/gif");
                assertThat(answer.body()).isEqualTo(picture);
            }
        }
    }
}
