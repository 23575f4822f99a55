package dev.skewer.formats.mesh;

import dev.skewer.base.Messages;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.image.ImageCodec;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Texture;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The PNG or JPEG that stands for a material's maps in an export. A picture that already is one keeps its bytes. */
public final class ExportedPictures {
    private final Warnings warnings;
    private final Map<Material, Picture> pictures = new HashMap<>();

    /** Several models may each bring the same picture. */
    private final Map<ByteBuffer, Picture> originals = new HashMap<>();

    /** Compared by identity. */
    public static final class Picture {
        private final String name;
        private final byte[] bytes;

        private Picture(String name, byte[] bytes) {
            this.name = name;
            this.bytes = bytes;
        }

        public String name() {
            return name;
        }

        public byte[] bytes() {
            return bytes;
        }

        public boolean isPng() {
            return bytes[0] == (byte) 0x89;
        }
    }

    public ExportedPictures(Warnings warnings) {
        this.warnings = warnings;
    }

    /** For a material with maps. The picture's alpha is that of the material's map, before any factor or cutoff. */
    public Picture of(Material material) {
        Alpha alpha = material.alpha();
        Texture texture = material.texture();
        boolean alone = alpha.map() == null || (alpha.map().equals(texture) && !alpha.grey());
        return made(
                material.picture()
                        .withAlpha(alone ? Alpha.blend(1, texture, false) : Alpha.blend(1, alpha.map(), alpha.grey())),
                alone ? texture : null);
    }

    /** With the material's factor and cutoff applied, for a format that has no cutoff. */
    Picture cut(Material material) {
        return made(material.picture(), null);
    }

    private Picture made(Material picture, @Nullable Texture original) {
        return pictures.computeIfAbsent(picture, unused -> {
            String name = picture.maps().get(0).name();
            if (original != null && (original.isPng() || original.isJpeg())) {
                byte[] bytes = original.bytes();
                return originals.computeIfAbsent(ByteBuffer.wrap(bytes), same -> new Picture(name, bytes));
            }
            for (Texture map : picture.maps()) {
                if (Math.max(map.width(), map.height()) > ImageCodec.MAX_SIDE) {
                    warnings.add("the texture " + Messages.quote(map.name()) + " is reduced to at most "
                            + ImageCodec.MAX_SIDE + " pixels each way");
                }
            }
            return new Picture(
                    name,
                    ImageCodec.png(picture.pixels(
                            ImageCodec.MAX_SIDE,
                            map -> warnings.add("the texture " + Messages.quote(map.name())
                                    + " cannot be decoded, and is left out"))));
        });
    }
}
