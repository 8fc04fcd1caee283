package dev.flashgate.sale;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Problem;
import java.util.List;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes sales, for the operator's call and for an import. */
@Component
public class Creation {
    private final Sales sales;
    private final SaleMapper table;
    private final Offers offers;
    private final Ledger ledger;
    private final OperatorLog log;
    private final ApplicationEventPublisher events;

    Creation(
            Sales sales,
            SaleMapper table,
            Offers offers,
            Ledger ledger,
            OperatorLog log,
            ApplicationEventPublisher events) {
        this.sales = sales;
        this.table = table;
        this.offers = offers;
        this.ledger = ledger;
        this.log = log;
        this.events = events;
    }

    /** Throws the first thing that is wrong with a new sale's fields, or else gives them with their defaults. */
    public static ObjectNode check(JsonNode fields) {
        return asFields(SaleInput.newSale(Fields.of(fields, SaleInput.ALL)));
    }

    /** What {@link #check} would give for a sale that exists, but for a beacon, which only its draw keeps. */
    public ObjectNode fieldsOf(SaleRef sale) {
        Terms terms = sales.terms(sale);
        var window = new SaleInput.Window(terms.startsAt(), terms.endsAt());
        return asFields(new SaleInput.NewSale(
                sale.id(),
                offers.of(terms),
                sales.rules(sale),
                window,
                terms.mode(),
                terms.delivery(),
                null,
                sales.listing(sale)));
    }

    /** Within the caller's transaction. */
    public SaleRef create(JsonNode fields) {
        SaleInput.NewSale input = SaleInput.newSale(Fields.of(fields, SaleInput.ALL));
        table.reserve(input.id());
        if (table.open(input.id(), input.mode(), input.delivery()) == 0) {
            throw new Problem(409, "sale_exists", "id: there is already a sale called " + input.id());
        }
        SaleRef sale = table.refs(Literals.texts(List.of(input.id()))).getFirst();
        table.edit(sale.saleNo(), input.listing(), input.window());
        table.setRules(sale.saleNo(), input.rules());
        offers.replace(sale, input.offer());
        ledger.open(sale);
        if (input.mode() != Mode.FIRST_COME) {
            events.publishEvent(new DrawCreated(sale, input.mode(), input.beacon()));
        }
        log.record(sale, "create", fields);
        sales.recordDefinition(sale);
        return sale;
    }

    private static ObjectNode asFields(SaleInput.NewSale sale) {
        ObjectNode fields = Json.MAPPER.valueToTree(sale);
        List.of("listing", "offer", "rules", "window")
                .forEach(part -> fields.setAll(fields.remove(part).asObject()));
        fields.set("attributes", Json.MAPPER.valueToTree(sale.listing().attributeMap()));
        fields.set("metadata", Json.MAPPER.valueToTree(sale.listing().metadataMap()));
        fields.remove("requiredClaims");
        fields.set(
                "requires", Json.MAPPER.readTree(requireNonNullElse(sale.rules().requiredClaims(), "null")));
        fields.put("stock", sale.offer().stock());
        for (JsonNode item : fields.path("items")) {
            item.asObject().without("itemNo").putIfAbsent("price", fields.get("price"));
        }
        return (sale.offer().hasItems() ? fields : fields.without("items")).removeNulls();
    }
}
