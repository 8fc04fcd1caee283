package dev.flashgate.cli.operate;

import dev.flashgate.base.Json;
import dev.flashgate.base.Table;
import dev.flashgate.base.Text;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "audit",
        description = "Check a sale's promises against the stored data. Exits with 1 if one is broken.")
public final class AuditCommand implements Callable<Integer> {
    @Mixin
    Deployment to;

    @Parameters(paramLabel = "SALE")
    String sale;

    @Override
    public Integer call() {
        JsonNode verdict = to.operator().get(Operator.path("sales", sale, "audit"));
        System.out.println(to.json ? Json.pretty(verdict) : describe(verdict));
        return verdict.path("ok").asBoolean() ? 0 : 1;
    }

    private static String describe(JsonNode verdict) {
        var rows = verdict.path("promises")
                .propertyStream()
                .map(each -> List.of(
                        each.getKey(),
                        each.getValue().path("ok").asBoolean() ? "kept" : "BROKEN",
                        each.getValue().path("promise").asString(),
                        Text.cell(each.getValue().path("breaches"))))
                .toList();
        return Text.cell(((ObjectNode) verdict.deepCopy()).without("promises")) + "\n" + Table.of(rows);
    }
}
