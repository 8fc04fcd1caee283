package dev.flashgate.web;

/** What the key of an operator's request may do, for a call that can include another. */
public interface Rights {
    String ATTRIBUTE = "flashgate.rights";

    /** Throws a 403 unless the key may make this call. */
    void require(String method, String rawPath);
}
