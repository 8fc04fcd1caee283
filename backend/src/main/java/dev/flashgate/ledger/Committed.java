package dev.flashgate.ledger;

import java.util.List;
import java.util.Map;

/** Published after a transaction that added these entries has committed. */
public record Committed(Map<SaleRef, List<Entry>> entries) {}
