package io.github.stbench.importer.source.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.importer.source.Distortion;
import io.github.stbench.importer.source.ShortDrive;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class EncodedImageTest {
    private static final BufferedImage NOISE = new BufferedImage(64, 48, BufferedImage.TYPE_3BYTE_BGR);

    @BeforeAll
    static void paint() {
        new Random(1).nextBytes(((DataBufferByte) NOISE.getRaster().getDataBuffer()).getData());
    }

    @Test
    void anImageCutAnywhereIsRefused() {
        for (byte[] whole : List.of(ImageEncoder.jpeg(NOISE), ImageEncoder.png(NOISE))) {
            for (int length = 0; length < whole.length - 30; length += 37) {
                EncodedImage cut = image(Arrays.copyOf(whole, length));
                assertThatThrownBy(cut::decode)
                        .isInstanceOf(BadInputException.class)
                        .hasMessageStartingWith("a.img: ");
            }
        }
    }

    @Test
    void aCutJpegIsRefusedEvenWithItsEndMarker() {
        byte[] whole = ImageEncoder.jpeg(NOISE);
        int half = whole.length / 2;
        byte[] cut = ByteBuffer.allocate(half + 2)
                .put(whole, 0, half)
                .putShort((short) 0xFFD9)
                .array();

        assertThatThrownBy(image(cut)::decode).hasMessageContaining("cut short or damaged");
    }

    @Test
    void aDamagedHeaderGivesAPictureOrAMessage() {
        Random random = new Random(2);
        List<String> messages = new ArrayList<>();
        for (byte[] whole : List.of(ImageEncoder.jpeg(NOISE), ImageEncoder.png(NOISE))) {
            for (int trial = 0; trial < 1000; trial++) {
                byte[] damaged = whole.clone();
                damaged[random.nextInt(trial % 2 == 0 ? 50 : 650)] = (byte) random.nextInt();
                try {
                    image(damaged).decode();
                } catch (BadInputException e) {
                    messages.add(e.getMessage());
                }
            }
        }
        assertThat(messages).isNotEmpty().allMatch(message -> message.startsWith("a.img: "));
    }

    @Test
    void aHugeImageIsRefusedByItsHeader() {
        byte[] png = ImageEncoder.png(NOISE);
        ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 30_000);

        assertThatThrownBy(image(png)::decode).hasMessageContainingAll("30000 by 30000", "to 4096");
    }

    @Test
    void aJpegIsHandedOnAsItIsUnlessPaddedOrDistorted() {
        byte[] jpeg = ImageEncoder.jpeg(NOISE);

        assertThat(handedOn(jpeg, Distortion.NONE)).isEqualTo(jpeg);
        assertThat(handedOn(Arrays.copyOf(jpeg, jpeg.length + 6), Distortion.NONE))
                .endsWith(0xFF, 0xD9);
        assertThat(handedOn(jpeg, Distortion.parse("0.1,0,0,0"))).isNotEqualTo(jpeg);
    }

    private static byte[] handedOn(byte[] jpeg, Distortion distortion) {
        Undistorter lens = new Undistorter(ShortDrive.LENS, distortion);
        return new RgbdCamera(lens, lens, true, 1000)
                .images(() -> image(jpeg), () -> image(jpeg))
                .jpeg();
    }

    private static EncodedImage image(byte[] bytes) {
        return new EncodedImage(bytes, "a.img");
    }
}
