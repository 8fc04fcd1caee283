package dev.flashgate.web;

import dev.flashgate.platform.Faults;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Makes Tomcat take any id in a path, and word its own refusals as problems. */
@Component
class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private static final class ProblemValve extends ErrorReportValve {
        @Override
        protected void report(Request request, Response response, @Nullable Throwable cause) {
            if (response.getStatus() / 100 == 4 && response.getContentWritten() == 0 && response.setErrorReported()) {
                try {
                    Problem.invalid("request", Flaw.NOT_HTTP).writeTo(response);
                } catch (IOException e) {
                    Faults.log("refuse a malformed request", e);
                }
            }
        }
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        // Payment providers' ids can hold slashes, as base64 does.
        factory.addConnectorCustomizers(connector -> {
            connector.setEncodedSolidusHandling("passthrough");
            connector.setEncodedReverseSolidusHandling("passthrough");
        });
        factory.addContextCustomizers(
                context -> context.getParent().getPipeline().addValve(new ProblemValve()));
    }
}
