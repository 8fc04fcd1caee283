package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.cli.drill.Fault;
import dev.flashgate.cli.drill.Trial;
import dev.flashgate.cli.stack.MysqlServer;
import dev.flashgate.cli.stack.Stack;
import dev.flashgate.cli.stack.StackFile;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The stack of {@code flashgate up --cluster}. */
class ClusterIT {
    private static Site site;

    @BeforeAll
    static void start() throws IOException {
        site = new Site(Stack.scratch(true, false));
    }

    @AfterAll
    static void stop() throws IOException {
        site.stack.discard();
    }

    @Test
    void salesOnEveryShardAreSoldPaidAndSound() {
        assertThat(site.keys.processes().stream().collect(groupingBy(StackFile.Member::role, counting())))
                .isEqualTo(Map.of("edge", 1L, "backend", 2L, "redis", 6L, "mysql", 1L, "mysql-replica", 2L));
        for (int n = 0; n < 6; n++) {
            TestSale sale = site.sale(5);
            List<Reply> wins = atOnce(40, buyer -> sale.buy("buyer-" + buyer)).stream()
                    .filter(reply -> reply.status() < 300)
                    .toList();
            assertThat(wins)
                    .hasSize(5)
                    .allMatch(win -> site.pay(win.get("orderId")).get("outcome").equals("confirmed"));
            sale.assertSound();
        }
    }

    @Test
    void winsWaitWhileNoReplicaAcknowledges() throws Throwable {
        TestSale sale = site.sale(2);
        List<String> replicas =
                site.stack.mysqlReplicas().stream().map(MysqlServer::name).toList();
        site.frozen(
                replicas.get(0),
                () -> site.frozen(replicas.get(1), () -> {
                    assertThat(sale.click("a").verdict()).isEqualTo("202 pending");
                    assertThat(sale.liveRows()).isEmpty();
                }));
        String order = sale.win("a");
        eventually(() -> assertThat(sale.liveRows()).containsExactly("a=" + order));
        sale.assertSound();
    }

    @Test
    void losingARedisMasterAndTheMysqlMasterLosesNoWin() throws IOException {
        for (Fault fault : List.of(Fault.LOSE_REDIS_MASTER, Fault.LOSE_MYSQL_MASTER)) {
            Trial.Result result = new Trial(site.stack, fault, 1).run();
            assertThat(result.toldWon()).isPositive();
            assertThat(result.breaches()).as("%s", result).isZero();
        }
    }
}
