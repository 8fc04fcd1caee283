package dev.flashgate.base;

/** Something the user can mend. Its message is the one line they see. */
public class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String message) {
        super(message);
    }
}
