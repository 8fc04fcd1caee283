package dev.flashgate.webhook;

/** Why a webhook's address would take no event: it answered with an error, or not at all. */
public record Obstacle(boolean answered, String detail) {}
