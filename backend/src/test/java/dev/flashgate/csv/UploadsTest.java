package dev.flashgate.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class UploadsTest {
    private static final int MEGABYTE = 1 << 20;

    private static long store(Uploads uploads, int bytes) throws IOException {
        return uploads.receive(new ByteArrayInputStream(new byte[bytes]), SeekableByteChannel::size);
    }

    @Test
    void aBodyMayBeSoLargeAndARefusedOneGivesUpItsTurn() throws IOException {
        var uploads = new Uploads(1, 1, Duration.ofHours(1));
        assertThatThrownBy(() -> store(uploads, MEGABYTE + 1)).hasMessageContaining("up to 1 MB");
        assertThat(store(uploads, MEGABYTE)).isEqualTo(MEGABYTE);
    }

    @Test
    void aBodyMayTakeSoLong() {
        assertThatThrownBy(() -> store(new Uploads(1, 1, Duration.ZERO), MEGABYTE))
                .hasMessageContaining("did not arrive");
    }
}
