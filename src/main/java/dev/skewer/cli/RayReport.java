package dev.skewer.cli;

import dev.skewer.base.units.Decimals;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.query.diagnosis.EngineDiagnosis;
import dev.skewer.query.diagnosis.Explanation;
import dev.skewer.query.diagnosis.WhyNotPicked;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** A report on a ray besides its hits, as text and as JSON. */
sealed interface RayReport {
    void addTo(JsonLine answer);

    void print(Console console) throws IOException;

    record Steps(Explanation explanation) implements RayReport {
        @Override
        public void addTo(JsonLine answer) {
            answer.objects(
                    "steps", explanation.steps().stream().map(Steps::jsonOf).toList());
        }

        private static JsonLine jsonOf(Explanation.Step step) {
            JsonLine values = JsonLine.compact();
            step.values().forEach(value -> values.numbers(value.label(), value.numbers()));
            return JsonLine.compact()
                    .text("title", step.title())
                    .text("note", step.note())
                    .text("id", step.id())
                    .object("values", values);
        }

        @Override
        public void print(Console console) throws IOException {
            int number = 0;
            for (Explanation.Step step : explanation.steps()) {
                console.line(Console.oneLine(++number + ". " + step.title() + ". " + step.note()));
                ConsoleTable table = new ConsoleTable(List.of("", "", ""));
                for (Explanation.Value value : step.values()) {
                    String numbers =
                            value.numbers().stream().map(Decimals::significant).collect(Collectors.joining(", "));
                    table.add(List.of(" ", value.label(), numbers));
                }
                table.print(console);
            }
        }
    }

    record WhyNot(String id, WhyNotPicked why) implements RayReport {
        @Override
        public void addTo(JsonLine answer) {
            answer.object(
                    "whyNot",
                    JsonLine.compact()
                            .text("id", id)
                            .text("reason", Arguments.wordFor(why.reason()))
                            .text("cause", why.cause())
                            .number("metres", why.metres())
                            .text("message", why.message()));
        }

        @Override
        public void print(Console console) throws IOException {
            console.line(Console.oneLine(why.message()));
        }
    }

    record Engine(EngineDiagnosis diagnosis) implements RayReport {
        @Override
        public void addTo(JsonLine answer) {
            answer.object(
                    "engine",
                    JsonLine.compact()
                            .vector("origin", diagnosis.engine().origin())
                            .vector("direction", diagnosis.engine().direction())
                            .number("degrees", diagnosis.degrees())
                            .numberOrNull("pixels", diagnosis.pixels())
                            .flag("agrees", diagnosis.agrees())
                            .texts(
                                    "mistakes",
                                    diagnosis.mistakes().stream()
                                            .map(Arguments::wordFor)
                                            .toList())
                            .text("message", diagnosis.verdict()));
        }

        @Override
        public void print(Console console) throws IOException {
            console.line("Engine's ray " + VectorText.ray(diagnosis.engine()));
            console.line(diagnosis.verdict());
        }
    }
}
