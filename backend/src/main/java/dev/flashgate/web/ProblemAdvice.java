package dev.flashgate.web;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.platform.Faults;
import jakarta.servlet.http.HttpServletResponse;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;

/** Turns every failure of a request into a problem answer. */
@RestControllerAdvice
class ProblemAdvice {
    @ExceptionHandler
    void answer(Exception failure, HttpServletResponse response) throws Exception {
        if (failure instanceof AsyncRequestNotUsableException) {
            return; // the caller has gone
        } else if (response.isCommitted()) {
            // Too late for a status. Thrown on, it breaks the connection, so a partial body never looks whole.
            throw failure;
        }
        response.reset();
        if (failure instanceof HttpRequestMethodNotSupportedException refusal) {
            response.setHeader(HttpHeaders.ALLOW, refusal.getHeaders().getFirst(HttpHeaders.ALLOW));
        }
        problemOf(failure).writeTo(response);
    }

    static Problem problemOf(Exception failure) {
        return switch (failure) {
            case Problem problem -> problem;
            case MethodArgumentTypeMismatchException mismatch ->
                mismatched(mismatch.getName(), mismatch.getRequiredType());
            case InvalidParameterException _ -> Problem.invalid("query", Flaw.NOT_PERCENT_ENCODED);
            case ErrorResponse error when error.getStatusCode().is4xxClientError() -> refusal(error);
            default -> {
                Faults.log("answer a request", failure);
                yield Faults.isOutage(failure)
                        ? new Problem(503, "busy", "MySQL or Redis did not answer. Send the same request again.")
                        : new Problem(500, "internal", "The backend failed. Its log has the cause.");
            }
        };
    }

    private static Problem mismatched(String name, @Nullable Class<?> type) {
        if (type == boolean.class) {
            return Problem.invalid(name, Flaw.NOT_A_FLAG);
        } else if (type == int.class || type == long.class) {
            return Problem.invalid(name, Flaw.NOT_WHOLE_UP_TO, type == int.class ? Integer.MAX_VALUE : Long.MAX_VALUE);
        }
        return Problem.invalid(name, Flaw.WRONG_FORM);
    }

    private static Problem refusal(ErrorResponse error) {
        int status = error.getStatusCode().value();
        String code = switch (status) {
            case 404 -> "not_found";
            case 405 -> "method_not_allowed";
            default -> "invalid";
        };
        return new Problem(status, code, requireNonNullElse(error.getBody().getDetail(), code));
    }
}
