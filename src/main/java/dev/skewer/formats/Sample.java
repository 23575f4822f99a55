package dev.skewer.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.base.jobs.Progress;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A scene that ships inside the jar. */
public record Sample(String title, String fileName) {
    public Loaded open() {
        return SceneText.read(fileName, this::text, Path.of(""), Progress.NONE);
    }

    private Reader text() throws NoSuchFileException {
        InputStream in = Sample.class.getResourceAsStream("/sample-scenes/" + fileName);
        if (in == null) {
            throw new NoSuchFileException(fileName);
        }
        return new InputStreamReader(in, UTF_8);
    }
}
