package dev.flashgate.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.platform.Json;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/** A refused request, told to the caller as an RFC 9457 problem. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MAX_DETAIL_LENGTH = 400;

    private final int status;
    private final String code;

    public Problem(int status, String code, String detail) {
        super(fitToSend(detail), null, false, false);
        this.status = status;
        this.code = code;
    }

    public static Problem invalid(String field, String cause) {
        return new Problem(400, "invalid", field + ": " + cause);
    }

    public static Problem noSuchSale() {
        return new Problem(404, "no_such_sale", "There is no sale with this id.");
    }

    public int status() {
        return status;
    }

    public String json() {
        return Json.write(Json.MAPPER
                .createObjectNode()
                .put("title", HttpStatus.valueOf(status).getReasonPhrase())
                .put("status", status)
                .put("code", code)
                .put("detail", getMessage()));
    }

    public void writeTo(HttpServletResponse response) throws IOException {
        response.setStatus(status);
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        if (status == 429 || status == 503) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "1");
        } else if (status == 401) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        response.getOutputStream().write(json().getBytes(UTF_8));
    }

    /** A detail may quote the request. With half a surrogate pair in it, the edge could not read its whole batch. */
    private static String fitToSend(String detail) {
        String cut = detail.length() > MAX_DETAIL_LENGTH ? detail.substring(0, MAX_DETAIL_LENGTH) + "..." : detail;
        return new String(cut.getBytes(UTF_8), UTF_8);
    }
}
