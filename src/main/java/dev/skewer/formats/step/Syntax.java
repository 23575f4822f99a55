package dev.skewer.formats.step;

/** Finds where the tokens of a STEP file end. Each method returns the text's length if it runs out. */
final class Syntax {
    private Syntax() {}

    /** The first place from {@code at} on that is neither white space nor in a comment. */
    static int pastBlanks(byte[] text, int at) {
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
        while (at < text.length
                && (((text[at] | 32) >= 'a' && (text[at] | 32) <= 'z') || isDigit(text[at]) || text[at] == '_')) {
            at++;
        }
        return at;
    }

    static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    /** The comma, closing bracket or semicolon that ends the value which starts at {@code at}. */
    static int endOfValue(byte[] text, int at) {
        int depth = 0;
        while (at < text.length) {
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
        return at;
    }
}
