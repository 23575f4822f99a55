package dev.skewer.formats.lists;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column of a list of camera types holds, and the titles that say so. Where several columns could be the name, the earlier constant is. */
enum DatasheetColumn {
    NAME("(camera|type|product)?name|camera"),
    MODEL("model(name|no|number)?|product|article"),
    TYPE("(camera)?type|kind"),
    RESOLUTION("(max|maximum|image)?resolution|pixels"),
    HFOV(
            "(h|horizontal)(fov|angle|fieldofview|angleofview)|(fov|angle|fieldofview|angleofview)(h|horizontal)|horizontal"),
    VFOV("(v|vertical)(fov|angle|fieldofview|angleofview)|(fov|angle|fieldofview|angleofview)(v|vertical)|vertical"),
    LENS("lens|focallength"),
    SENSOR_WIDTH("sensorwidth"),
    FISHEYE("fisheye"),
    PTZ("ptz"),
    PRICE("(unit|net|list)?(price|cost)(each|eur|usd|gbp|chf)?");

    private final Pattern titles;

    DatasheetColumn(String titles) {
        this.titles = Pattern.compile("(" + titles + ")(in)?(mm|px|deg|degrees)?");
    }

    /** Case, punctuation and a unit do not matter. */
    static Optional<DatasheetColumn> titled(String title) {
        String lower = title.toLowerCase(Locale.ROOT).replace('ı', 'i');
        return Stream.of(lower, lower.replaceAll("[(\\[].*", ""))
                .map(text -> text.replaceAll("[^a-z]", ""))
                .flatMap(letters -> Stream.of(values())
                        .filter(column -> column.titles.matcher(letters).matches()))
                .findFirst();
    }
}
