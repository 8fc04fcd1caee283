package dev.flashgate.sale;

/** Published under a sale's lock, to have some of its free rows taken back. It stops selling until they are made again. */
public record Unstocking(Terms terms) {}
