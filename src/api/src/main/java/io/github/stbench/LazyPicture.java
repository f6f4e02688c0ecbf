package io.github.stbench;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** A frame's picture, held in the form it came in and converted when asked. */
sealed interface LazyPicture {

    BufferedImage image();

    byte[] jpeg();

    record Drawn(BufferedImage image) implements LazyPicture {
        @Override
        public byte[] jpeg() {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try {
                if (!ImageIO.write(image, "jpeg", bytes)) {
                    throw new IllegalStateException(
                            "JPEG cannot hold this image; use one without alpha, such as TYPE_INT_RGB");
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return bytes.toByteArray();
        }
    }

    final class Compressed implements LazyPicture {
        private final byte[] jpeg;
        private @Nullable BufferedImage image;

        Compressed(byte[] jpeg) {
            this.jpeg = jpeg;
        }

        @Override
        public synchronized BufferedImage image() {
            if (image == null) {
                image = decode();
            }
            return image;
        }

        @Override
        public byte[] jpeg() {
            return jpeg.clone();
        }

        private BufferedImage decode() {
            try {
                // Given a plain stream, ImageIO would spool it through a temporary file.
                BufferedImage decoded = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg)));
                if (decoded == null) {
                    throw new IOException("its bytes are not a JPEG");
                }
                return decoded;
            } catch (IOException e) {
                throw new UncheckedIOException("cannot decode the frame: " + e.getMessage(), e);
            } catch (LinkageError e) {
                throw new IllegalStateException(
                        "this Java runtime cannot decode JPEG; use one with the java.desktop module and its"
                                + " javajpeg library (a headless JRE has both, but with DISPLAY set may need"
                                + " -Djava.awt.headless=true), or decode Frame.jpeg() yourself",
                        e);
            }
        }
    }
}
