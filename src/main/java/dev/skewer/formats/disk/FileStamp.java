package dev.skewer.formats.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** Equal for as long as a file is unchanged on disk. */
public record FileStamp(long size, FileTime modified, String identity) {
    /** The stamp of a file that is not there. */
    public static final FileStamp ABSENT = new FileStamp(-1, FileTime.fromMillis(0), "");

    public static FileStamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(
                    attributes.size(), attributes.lastModifiedTime(), String.valueOf(attributes.fileKey()));
        } catch (IOException e) {
            return ABSENT;
        }
    }
}
