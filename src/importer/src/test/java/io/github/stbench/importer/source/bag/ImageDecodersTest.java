package io.github.stbench.importer.source.bag;

import static io.github.stbench.importer.source.ShortDrive.assertSameColour;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.importer.source.DepthImage;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.ShortDrive;
import io.github.stbench.importer.source.image.EncodedImage;
import io.github.stbench.importer.source.image.ImageEncoder;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageDecodersTest {
    private static final int SIDE = 8;
    private static final DepthDecoder DEPTH = new DepthDecoder(Optional.empty());

    @ParameterizedTest
    @CsvSource({
        "rgb8, 000000c86414, c86414",
        "bgr8, 0000001464c8, c86414",
        "rgba8, 00000000c8641400, c86414",
        "bgra8, 000000001464c800, c86414",
        "mono8, 0064, 646464",
        "yuv422, 5a10f051, ff0000",
        "uyvy, f0106e29, 0000ff",
        "yuyv, 10369122, 00ff00",
        "yuv422_yuy2, 1080eb80, ffffff"
    })
    void rawPicturesHaveTheirColours(String encoding, String twoPixels, String second) {
        BufferedImage picture = PictureDecoder.decode(raw(encoding, false, twoPixels));

        assertSameColour(picture.getRGB(7, 7), Integer.parseInt(second, 16));
    }

    @ParameterizedTest
    @CsvSource({
        "jpeg, 3260f0",
        "rgb8; jpeg compressed bgr8, 3260f0",
        "bgr8; jpeg compressed bgr8, 3260f0",
        "rgb8; jpeg compressed rgb8, f06032"
    })
    void compressedPicturesHaveTheColoursThatRosShows(String format, String colour) {
        byte[] file = PictureDecoder.toFile(compressed(format, ImageEncoder.jpeg(ShortDrive.picture(5))));

        assertSameColour(new EncodedImage(file, "").decode().getRGB(3, 3), Integer.parseInt(colour, 16));
    }

    @ParameterizedTest
    @CsvSource({
        "16UC1, false, 0000dc05",
        "mono16, true, 000005dc",
        "32FC1, false, 0000c07f0000c03f",
        "32FC1, true, 7f8000003fc00000",
        "32FC1, true, bf8000003fc00000",
        "32FC1, true, 42c800003fc00000"
    })
    void rawDepthIsNoneAndThen1500Millimetres(String encoding, boolean bigEndian, String twoPixels) {
        BufferedImage image = DEPTH.decode(raw(encoding, bigEndian, twoPixels));

        assertThat(image.getRaster().getPixels(6, 7, 2, 1, new int[2])).containsExactly(0, 1500);
    }

    @Test
    void compressedFloatsAreInverseDepths() {
        float[] inverse = ShortDrive.depth(0).metres();
        inverse[1] = 10_100 / 2.5f - 1009;
        byte[] png = RecordingWriter.png(new DepthImage(64, 48, inverse), 1);
        byte[] data = ByteBuffer.allocate(12 + png.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0)
                .putFloat(10_100)
                .putFloat(-1009)
                .put(png)
                .array();

        BufferedImage image = DEPTH.decode(compressed("32FC1; compressedDepth", data));

        assertThat(image.getRaster().getPixels(0, 0, 2, 1, new int[2])).containsExactly(0, 2500);
    }

    @Test
    void aGivenScaleAppliesToWholeNumbersAndToFloats() {
        DepthDecoder decoder = new DepthDecoder(Optional.of(100.0));
        ImagePayload floats = raw("32FC1", true, "4316000043160000");

        assertThat(decoder.scale(raw("16UC1", true, "00960096").message())).isEqualTo(100);
        assertThat(decoder.decode(floats).getRaster().getSample(0, 0, 0) / decoder.scale(floats.message()))
                .isEqualTo(1.5);
    }

    @Test
    void whatCannotBeReadIsNamedWithItsTopicAndStamp() {
        assertThatThrownBy(() -> PictureDecoder.decode(raw("bayer_rggb8", false, "0000")))
                .hasMessageStartingWith(
                        "run.bag: /image at 2.5: the encoding \"bayer_rggb8\" cannot be read; record rgb8");
        assertThatThrownBy(() -> PictureDecoder.decode(raw("rgb8", false, "0000")))
                .hasMessageContaining("too few for 8 by 8 pixels of rgb8");
        assertThatThrownBy(() -> DEPTH.decode(compressed("16UC1; compressedDepth rvl", new byte[40])))
                .hasMessageContaining("in the format png");
        assertThatThrownBy(() -> DEPTH.decode(compressed("32FC1; compressedDepth png", new byte[3])))
                .hasMessageContaining("not a PNG");
    }

    /** Repeats two pixels, and pads each row with three bytes. */
    private static ImagePayload raw(String encoding, boolean bigEndian, String twoPixels) {
        byte[] data = HexFormat.of().parseHex((twoPixels.repeat(SIDE / 2) + "777777").repeat(SIDE));
        return payload(false, encoding, bigEndian, data);
    }

    private static ImagePayload compressed(String format, byte[] data) {
        return payload(true, format, false, data);
    }

    private static ImagePayload payload(boolean compressed, String encoding, boolean bigEndian, byte[] data) {
        var message = new BagMessage.Image(
                "/image", "1/2.5", 2.5, "camera", compressed, encoding, bigEndian, SIDE, SIDE, data.length / SIDE);
        return new ImagePayload(Path.of("run.bag"), message, data);
    }
}
