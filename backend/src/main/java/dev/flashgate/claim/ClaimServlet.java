package dev.flashgate.claim;

import dev.flashgate.platform.Json;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Problem;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Takes an edge's batch of buyers, and answers with one outcome for each. A plain servlet, since every win passes here. */
@Configuration(proxyBeanMethods = false)
class ClaimServlet {
    private static final int MAX_BATCH = 1000;

    @Bean
    ServletRegistrationBean<HttpServlet> claimEndpoint(Claims claims) {
        var servlet = new HttpServlet() {
            @Override
            protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
                List<String> buyers = List.of(Json.MAPPER.readValue(request.getInputStream(), String[].class));
                if (buyers.isEmpty() || buyers.size() > MAX_BATCH || buyers.contains("0")) {
                    Problem.invalid("body", "must list 1 to " + MAX_BATCH + " buyers, none of them 0")
                            .writeTo(response);
                } else {
                    EdgeReply.send(response, claims.claim(request.getPathInfo().substring(1), buyers));
                }
            }
        };
        return new ServletRegistrationBean<>(servlet, "/internal/claims/*");
    }
}
