package dev.flashgate.media;

import dev.flashgate.csv.Uploads;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.time.Duration;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Takes pictures from operators, and serves them to an edge that does not find them in its CDN directory. */
@RestController
class PictureController {
    /** Sales commit behind a picture while it passes through a MySQL group, so it is far below the limits there. */
    private static final int MAX_MEGABYTES = 5;

    record Stored(String url) {}

    private final Uploads uploads = new Uploads(8, MAX_MEGABYTES, Duration.ofMinutes(5));
    private final Pictures pictures;

    PictureController(Pictures pictures) {
        this.pictures = pictures;
    }

    @PostMapping("/admin/media")
    ResponseEntity<Stored> upload(InputStream body) throws IOException {
        String url = uploads.receive(
                body,
                file -> pictures.store(Channels.newInputStream(file.position(0)).readAllBytes()));
        return ResponseEntity.created(URI.create(url)).body(new Stored(url));
    }

    /** An edge asks for a picture only after it has learnt here that there is one. */
    @PostMapping("/internal/buyers/pictures")
    void find(@RequestBody List<String> names, HttpServletResponse response) throws IOException {
        EdgeReply.send(response, pictures.storedAmong(names));
    }

    @GetMapping(Pictures.PATH + "{name}")
    ResponseEntity<byte[]> serve(@PathVariable String name) {
        byte[] bytes =
                pictures.read(name).orElseThrow(() -> new Problem(404, "not_found", "There is no such picture."));
        return ResponseEntity.ok()
                .contentType(
                        MediaType.parseMediaType(Format.of(bytes).orElseThrow().mediaType()))
                .eTag(name)
                .body(bytes);
    }
}
