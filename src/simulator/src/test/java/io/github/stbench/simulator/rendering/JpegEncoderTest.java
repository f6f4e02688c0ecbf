package io.github.stbench.simulator.rendering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.core.BadInputException;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.Stage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.spi.IIORegistry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("takes the JPEG writer away from the whole JVM")
class JpegEncoderTest {
    private final Stage stage = new Stage();

    @Test
    void jpegKeepsSizeAndColour() throws IOException {
        stage.put(Stage.BOX, NamedColour.RED, 2, 0);
        RenderedPicture picture = stage.picture(0, 0, 0);

        BufferedImage decoded = ImageIO.read(new ByteArrayInputStream(JpegEncoder.encode(picture)));

        assertThat(List.of(decoded.getWidth(), decoded.getHeight())).containsExactly(640, 480);
        for (int shift : new int[] {0, 8, 16}) {
            assertThat((decoded.getRGB(320, 350) >> shift) & 0xff)
                    .isCloseTo((picture.rgb(350 * 640 + 320) >> shift) & 0xff, within(4));
        }
    }

    @Test
    void missingJpegWriterIsExplained() {
        IIORegistry registry = IIORegistry.getDefaultInstance();
        var provider = ImageIO.getImageWritersByFormatName("jpeg").next().getOriginatingProvider();
        registry.deregisterServiceProvider(provider);
        try {
            assertThatThrownBy(() -> JpegEncoder.encode(stage.picture(0, 0, 0)))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll("no working JPEG writer", "java.desktop");
        } finally {
            registry.registerServiceProvider(provider);
        }
    }
}
