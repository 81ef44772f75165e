package dev.wakeline.evenkeel.settings;

/** Its message is a sentence for the owner. */
public final class BadValueException extends Exception {

    private static final long serialVersionUID = 1;

    BadValueException(String message) {
        super(message);
    }
}
