package dev.flashgate.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.stereotype.Component;

/** Ends an operator's request whose body only trickles in. The edge passes an upload on as it comes, so cannot do that. */
@Component
@FilterRegistration(urlPatterns = "/admin/*")
class BodyDeadline extends HttpFilter {
    private static final long serialVersionUID = 1L;
    private static final Duration ALLOWANCE = Duration.ofSeconds(10);
    private static final long NANOS_PER_BYTE = Duration.ofSeconds(1).toNanos() / (32 * 1024);

    private static final class TimedBody extends ServletInputStream {
        private final ServletInputStream body;
        private long nanosLeft = ALLOWANCE.toNanos();

        TimedBody(ServletInputStream body) {
            this.body = body;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            long start = System.nanoTime();
            int count = body.read(bytes, offset, length);
            nanosLeft += count * NANOS_PER_BYTE - (System.nanoTime() - start);
            if (nanosLeft < 0 && !body.isFinished()) {
                throw new Problem(408, "too_slow", "body: must arrive within 10 s, and 1 s more for each 32 KB.");
            }
            return count;
        }

        @Override
        public int read() throws IOException {
            byte[] one = readNBytes(1);
            return one.length == 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public boolean isFinished() {
            return body.isFinished();
        }

        @Override
        public boolean isReady() {
            return body.isReady();
        }

        @Override
        public void setReadListener(ReadListener listener) {
            body.setReadListener(listener);
        }
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        var body = new TimedBody(request.getInputStream());
        chain.doFilter(
                new HttpServletRequestWrapper(request) {
                    @Override
                    public ServletInputStream getInputStream() {
                        return body;
                    }
                },
                response);
    }
}
