package dev.flashgate.loadtest.rehearse;

import dev.flashgate.client.Operator;

/** The Flashgate that takes the load. On a scratch stack nobody else is watching or buying. */
public record Target(String publicUrl, String adminUrl, String adminKey, String tokenSecret, boolean scratch) {
    public Operator operator() {
        return new Operator(adminUrl, adminKey);
    }
}
