package dev.skewer.output.parts;

import dev.skewer.base.UserError;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** Amounts of money, the same in every locale. */
public final class Money {
    private Money() {}

    /** To the cent, with a half rounded up as on an invoice. */
    static double product(double price, double quantity) {
        return BigDecimal.valueOf(price)
                .multiply(BigDecimal.valueOf(Math.rint(quantity * 1e6) / 1e6))
                .setScale(2, RoundingMode.HALF_UP)
                .doubleValue();
    }

    /** A point or a comma marks the decimals. "1,200" could mean two things, and is refused. */
    public static double parse(String typed) {
        String text = typed.strip();
        if (!text.matches("\\d+([.,]\\d*)?|[.,]\\d+") || text.matches("[1-9]\\d{0,2},\\d{3}")) {
            throw new UserError("Type a number such as 1200 or 19.90, with no mark for thousands");
        }
        return Double.parseDouble(text.replace(',', '.'));
    }

    public static String format(double amount) {
        return new DecimalFormat("#,##0.00##", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(amount);
    }

    public static String format(double amount, String currency) {
        return (format(amount) + " " + currency).strip();
    }

    /** A column's heading, with the currency if there is one. */
    public static String heading(String title, String currency) {
        return currency.isEmpty() ? title : title + " (" + currency + ")";
    }
}
