package dev.flashgate.access;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Creates, lists and revokes named keys. */
@RestController
@RequestMapping("/admin/keys")
class KeyController {
    /** Narrow, so that no name in the log can pass for another. */
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._@-]*");

    record Created(@JsonUnwrapped KeyMapper.Listed listed, String key) {}

    private final KeyMapper table;
    private final OperatorLog log;
    private final Transactions transactions;

    KeyController(KeyMapper table, OperatorLog log, Transactions transactions) {
        this.table = table;
        this.log = log;
        this.transactions = transactions;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Created create(InputStream body) throws InterruptedException {
        Fields fields = Fields.read(body, List.of("name", "role"));
        var key = new Key(nameIn(fields), roleIn(fields));
        String secret = Key.newSecret();
        KeyMapper.Listed stored = transactions.call(() -> {
            try {
                table.insert(key.name(), key.role(), Key.digestOf(secret));
            } catch (DuplicateKeyException _) {
                throw new Problem(409, "key_exists", "A key has or had this name. A name is never used twice.");
            }
            log.record("create-key", key);
            return table.find(key.name()).orElseThrow();
        });
        // Until then a backend or an edge could still call the new key wrong.
        Thread.sleep(KeyRing.LEASE);
        return new Created(stored, secret);
    }

    @GetMapping
    List<KeyMapper.Listed> list() {
        return transactions.call(table::all);
    }

    @DeleteMapping("/{name}")
    KeyMapper.Listed revoke(@PathVariable String name) {
        return transactions.call(() -> {
            boolean revokedNow = table.revoke(name) == 1;
            KeyMapper.Listed stored = table.find(name)
                    .orElseThrow(() -> new Problem(404, "no_such_key", "There is no stored key with this name."));
            if (revokedNow) {
                log.record("revoke-key", new Key(name, stored.role()));
            }
            return stored;
        });
    }

    private static String nameIn(Fields fields) {
        String name = fields.text("name", 1, 64);
        if (!NAME.matcher(name).matches()) {
            throw Problem.invalid("name", Flaw.NOT_A_KEY_NAME);
        } else if (name.equals(Key.ADMIN.name()) || name.equals(Key.READ.name())) {
            throw Problem.invalid("name", Flaw.RESERVED_KEY_NAME);
        }
        return name;
    }

    private static Role roleIn(Fields fields) {
        String name = fields.text("role", 1, 64);
        return Stream.of(Role.SHOP, Role.SUPPORT, Role.OPERATOR)
                .filter(role -> Json.name(role).equalsIgnoreCase(name))
                .findAny()
                .orElseThrow(() -> Problem.invalid("role", Flaw.NOT_A_CHOICE, "shop, support or operator"));
    }
}
