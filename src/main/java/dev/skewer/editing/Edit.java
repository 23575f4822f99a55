package dev.skewer.editing;

/** A change to the document, its selection, or both. It must have no other effect: it runs on another thread. */
@FunctionalInterface
public interface Edit {
    /**
     * Makes the change.
     *
     * @throws UserError if it cannot be made
     */
    Snapshot apply(Snapshot before);

    default Edit then(Edit next) {
        return before -> next.apply(apply(before));
    }
}
