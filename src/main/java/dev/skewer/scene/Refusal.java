package dev.skewer.scene;

/** An edit cannot be made, and the message tells the user why. Nothing has changed. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String reason) {
        super(reason);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
