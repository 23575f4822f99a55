package dev.skewer.formats.step;

/** Finds where the tokens of a STEP file end. Each method returns the text's length if it runs out. */
final class Syntax {
    private static final boolean[] IN_WORD = table("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
    private static final boolean[] MARKS = table("'();=/");
    private static final boolean[] SEPARATORS = table("'(),;/");

    private Syntax() {}

    private static boolean[] table(String characters) {
        boolean[] table = new boolean[256];
        for (int i = 0; i < characters.length(); i++) {
            table[characters.charAt(i)] = true;
        }
        return table;
    }

    /** The first place from {@code at} on that has to do with where a statement ends. */
    static int nextMark(byte[] text, int at) {
        return next(MARKS, text, at);
    }

    private static int next(boolean[] wanted, byte[] text, int from) {
        for (int at = from; at < text.length; at++) {
            if (wanted[text[at] & 0xff]) {
                return at;
            }
        }
        return text.length;
    }

    /** The first place from {@code at} on that is neither white space nor in a comment. */
    static int pastBlanks(byte[] text, int at) {
        return at < text.length && text[at] > ' ' && text[at] != '/' ? at : pastSomeBlanks(text, at);
    }

    private static int pastSomeBlanks(byte[] text, int at) {
        while (at < text.length) {
            if (text[at] >= 0 && text[at] <= ' ') {
                at++;
            } else if (startsComment(text, at)) {
                at = pastComment(text, at);
            } else {
                break;
            }
        }
        return at;
    }

    static boolean startsComment(byte[] text, int at) {
        return text[at] == '/' && at + 1 < text.length && text[at + 1] == '*';
    }

    static int pastComment(byte[] text, int opening) {
        for (int at = opening + 3; at < text.length; at++) {
            if (text[at] == '/' && text[at - 1] == '*') {
                return at + 1;
            }
        }
        return text.length;
    }

    /** Two apostrophes in a row stand for one, and do not end the string. */
    static int pastString(byte[] text, int opening) {
        for (int at = opening + 1; at < text.length; at++) {
            if (text[at] == '\'' && (++at == text.length || text[at] != '\'')) {
                return at;
            }
        }
        return text.length;
    }

    static int pastWord(byte[] text, int at) {
        while (at < text.length && IN_WORD[text[at] & 0xff]) {
            at++;
        }
        return at;
    }

    static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    /** The comma, closing bracket or semicolon that ends the value which starts at {@code at}. */
    static int endOfValue(byte[] text, int start) {
        int depth = 0;
        for (int at = next(SEPARATORS, text, start); at < text.length; at = next(SEPARATORS, text, at)) {
            byte character = text[at];
            if (character == '\'') {
                at = pastString(text, at);
            } else if (startsComment(text, at)) {
                at = pastComment(text, at);
            } else if (character == ';' || (depth == 0 && (character == ',' || character == ')'))) {
                return at;
            } else {
                depth += character == '(' ? 1 : character == ')' ? -1 : 0;
                at++;
            }
        }
        return text.length;
    }
}
