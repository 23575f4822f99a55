package dev.skewer.formats.step;

import dev.skewer.base.UserError;

/** A fault in the file's structure, after which none of it can be trusted. Any other {@link UserError} spoils one entity only. */
public final class BrokenFile extends UserError {
    private static final long serialVersionUID = 1;

    public BrokenFile(String place, String cause) {
        super(place, cause);
    }
}
