package dev.skewer.output.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;

/** A headless Chromium with no network, driven by the WebDriver protocol. Points count from the canvas's corner. */
final class Browser implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern STARTED = Pattern.compile("successfully on port (\\d+)");

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process driver;
    private String address;
    private int canvasTop;

    Browser(String... flags) throws IOException {
        driver = new ProcessBuilder("chromedriver", "--port=0")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            address = "http://127.0.0.1:" + port() + "/session";
            List<String> args = new ArrayList<>(List.of(
                    "--headless",
                    "--use-angle=swiftshader",
                    "--enable-unsafe-swiftshader",
                    "--disable-dev-shm-usage",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--host-resolver-rules=MAP * ~NOTFOUND"));
            args.addAll(List.of(flags));
            if (System.getProperty("user.name").equals("root")) {
                args.add("--no-sandbox");
            }
            Map<String, Object> wanted = Map.of(
                    "goog:chromeOptions", Map.of("args", args), "goog:loggingPrefs", Map.of("browser", "SEVERE"));
            address += "/"
                    + post("", Map.of("capabilities", Map.of("alwaysMatch", wanted)))
                            .get("sessionId")
                            .asText();
        } catch (IOException | RuntimeException | AssertionError failure) {
            driver.destroy();
            throw failure;
        }
    }

    private String port() throws IOException {
        BufferedReader said = driver.inputReader(StandardCharsets.UTF_8);
        for (String line = said.readLine(); line != null; line = said.readLine()) {
            Matcher started = STARTED.matcher(line);
            if (started.find()) {
                return started.group(1);
            }
        }
        throw new IOException("chromedriver did not start");
    }

    void open(Path page, int width, int height, boolean phone) {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
        devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
        post("/url", Map.of("url", page.toUri().toString()));
        script("while (document.body.className === 'loading') await new Promise(requestAnimationFrame)");
        canvasTop = script("return document.getElementById('scene').getBoundingClientRect().top")
                .asInt();
    }

    /** Runs the body of an asynchronous function, once the page has drawn what it was to draw. */
    JsonNode script(String body) {
        String settled = "for (const _ of [1, 2]) await new Promise(requestAnimationFrame); ";
        return post(
                "/execute/sync",
                Map.of("script", "return (async () => {" + settled + body + "})()", "args", List.of()));
    }

    /** What a user can read there. */
    String text(String selector) {
        return script("const found = document.querySelector('" + selector + "');"
                        + "return found.checkVisibility({visibilityProperty: true}) ? found.innerText : ''")
                .asText()
                .replace('\u00a0', ' ');
    }

    void choose(String list, String entry) {
        press("xpath", "//select[@id='" + list + "']/option[.='" + entry + "']");
    }

    void press(String selector) {
        press("css selector", selector);
    }

    private void press(String by, String what) {
        String element = post("/element", Map.of("using", by, "value", what))
                .elements()
                .next()
                .asText();
        post("/element/" + element + "/click", Map.of());
    }

    /** Presses a {@code mouse} or a {@code touch} at the first x and y, and lets go at the last. */
    void point(String pointer, int... places) {
        List<Object> steps = new ArrayList<>();
        for (int at = 0; at < places.length; at += 2) {
            steps.add(Map.of("type", "pointerMove", "duration", 0, "x", places[at], "y", canvasTop + places[at + 1]));
            if (at == 0) {
                steps.add(Map.of("type", "pointerDown", "button", 0));
            }
        }
        steps.add(Map.of("type", "pointerUp", "button", 0));
        post(
                "/actions",
                Map.of(
                        "actions",
                        List.of(Map.of(
                                "type",
                                "pointer",
                                "id",
                                pointer,
                                "parameters",
                                Map.of("pointerType", pointer),
                                "actions",
                                steps))));
    }

    BufferedImage screenshot() throws IOException {
        script("");
        return ImageIO.read(new ByteArrayInputStream(
                Base64.getDecoder().decode(send(request("/screenshot")).asText())));
    }

    /** The canvas, with what lies over it. */
    BufferedImage picture() throws IOException {
        BufferedImage all = screenshot();
        return all.getSubimage(0, canvasTop, all.getWidth(), all.getHeight() - canvasTop);
    }

    /** Those since the last call, which include any request that the page was refused. */
    List<String> errors() {
        return post("/se/log", Map.of("type", "browser")).findValuesAsText("message");
    }

    @Override
    public void close() {
        try {
            send(request("").DELETE());
        } finally {
            driver.destroy();
        }
    }

    private void devTools(String command, Map<String, Object> parameters) {
        post("/goog/cdp/execute", Map.of("cmd", command, "params", parameters));
    }

    private JsonNode post(String path, Object body) {
        return send(request(path)
                .POST(HttpRequest.BodyPublishers.ofString(JSON.valueToTree(body).toString())));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(address + path)).timeout(Duration.ofMinutes(2));
    }

    private JsonNode send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> reply = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            assertThat(reply.statusCode()).as(reply::body).isEqualTo(200);
            return JSON.readTree(reply.body()).get("value");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }
}
