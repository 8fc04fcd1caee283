package dev.flashgate.web;

import dev.flashgate.platform.Json;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.springframework.boot.web.servlet.ServletRegistrationBean;

/** Takes a batch of calls of one kind from an edge's relay.lua, and answers each. One bad call spoils no other. */
public final class Relay<S, T> extends HttpServlet {
    private static final long serialVersionUID = 1L;

    private final Class<S[]> sent;
    private final transient Function<S, T> parse;
    private final transient Function<List<T>, List<EdgeReply.Item>> answer;

    private Relay(Class<S[]> sent, Function<S, T> parse, Function<List<T>, List<EdgeReply.Item>> answer) {
        this.sent = sent;
        this.parse = parse;
        this.answer = answer;
    }

    /**
     * Serves {@code /internal/PATH}.
     *
     * @param parse refuses a call by throwing a {@link Problem}
     * @param answer gets the other calls, of which there is at least one, and answers them in their order
     */
    public static <S, T> ServletRegistrationBean<HttpServlet> at(
            String path, Class<S[]> sent, Function<S, T> parse, Function<List<T>, List<EdgeReply.Item>> answer) {
        return new ServletRegistrationBean<>(new Relay<>(sent, parse, answer), "/internal/" + path);
    }

    /** A caller's request body. It travels in base64, so that broken bytes cannot spoil the batch. */
    public static Fields fieldsOf(String body, List<String> known) {
        return Fields.read(new ByteArrayInputStream(Base64.getDecoder().decode(body)), known);
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        S[] calls = Json.MAPPER.readValue(request.getInputStream(), sent);
        var replies = new EdgeReply.Item[calls.length];
        var parsed = new ArrayList<T>(calls.length);
        for (int i = 0; i < calls.length; i++) {
            try {
                parsed.add(parse.apply(calls[i]));
            } catch (Problem problem) {
                replies[i] = EdgeReply.Item.of(problem);
            }
        }
        Iterator<EdgeReply.Item> answers = answerAll(parsed).iterator();
        Arrays.setAll(replies, i -> replies[i] != null ? replies[i] : answers.next());
        EdgeReply.send(response, replies);
    }

    private List<EdgeReply.Item> answerAll(List<T> calls) {
        try {
            return calls.isEmpty() ? List.of() : answer.apply(calls);
        } catch (RuntimeException failure) {
            return Collections.nCopies(calls.size(), EdgeReply.Item.of(ProblemAdvice.problemOf(failure)));
        }
    }
}
