package dev.skewer.formats.text;

/** The words of one line, which spaces and tabs separate. */
public final class LineWords {
    private final String line;
    private int at;

    public LineWords(String line) {
        this.line = line;
    }

    public boolean hasNext() {
        while (at < line.length() && isSpace(line.charAt(at))) {
            at++;
        }
        return at < line.length();
    }

    /** The next word; empty at the end of the line. */
    public String next() {
        int start = hasNext() ? at : line.length();
        while (at < line.length() && !isSpace(line.charAt(at))) {
            at++;
        }
        return line.substring(start, at);
    }

    /** The next word as a number. Spaces separate numbers here, so a comma can only be a decimal comma. */
    public double number() {
        return Numbers.parse(next().replace(',', '.'));
    }

    /** Reads all the words that are left, and says how many they were. */
    public int count() {
        int count = 0;
        while (!next().isEmpty()) {
            count++;
        }
        return count;
    }

    /** All that is left of the line, without the spaces round it. */
    public String rest() {
        return hasNext() ? line.substring(at).strip() : "";
    }

    private static boolean isSpace(char letter) {
        return letter <= ' ' || letter == '\u00a0' || letter == '\uFEFF';
    }
}
