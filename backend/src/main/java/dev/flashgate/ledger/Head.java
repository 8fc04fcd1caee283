package dev.flashgate.ledger;

/** A ledger's newest seq, and the counts as of that entry. */
public record Head(int saleNo, String id, long seq, int free, int held, int confirmed) {
    public SaleRef sale() {
        return new SaleRef(saleNo, id);
    }
}
