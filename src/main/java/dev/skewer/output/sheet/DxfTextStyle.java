package dev.skewer.output.sheet;

import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text styles of a DXF, which are all Arial. LibreCAD ignores that and uses its own font of the style's name, and none of
 * its fonts has every script, so each line gets the style whose font has most of its characters.
 */
enum DxfTextStyle {
    LATIN("Standard", "\\x20-\\xffĄąĆćĘęŁłŃńŚśŹźŻż≤≥"),
    EUROPEAN(
            "lc_opengost-ar",
            "\\x20-ÏÑ-Ýß-ïñ-ýÿĂ-ćČ-ďĘ-ěıĹĺĽľŁ-ńŇňŐ-ŕŘ-śŠšŤťŮ-űŹ-žȘ-țΑ-Ωα-ωЀ-џҐґ–—‘-•…‰′″⁰-₎€№™⅐-ⅿ−≈≠≤≥"),
    EXTENDED("amiri-regular", "\\x20-ſ\\p{InArabic}‐-―‘-•…‰′″€−"),
    EAST_ASIAN("azomix", "\\x20-~°-³À-ÿΑ-Ωα-ωЁА-яё‘’“”…←-↔≤≥\\u3000-\\u30ff\\p{IsHan}\\uff01-\\uff5e");

    final String title;
    private final Pattern missing;

    DxfTextStyle(String title, String characters) {
        this.title = title;
        this.missing = Pattern.compile("[^" + characters + "]");
    }

    static DxfTextStyle of(String text) {
        return Stream.of(values())
                .min(Comparator.comparingLong(
                        style -> style.missing.matcher(text).results().count()))
                .orElseThrow();
    }
}
