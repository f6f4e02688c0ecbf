package io.github.stbench.llm.mcp;

import io.github.stbench.core.Sha256;
import java.util.Base64;

public sealed interface ToolContentBlock {

    /** How a journal shows it. */
    String noted();

    record Words(String text) implements ToolContentBlock {
        @Override
        public String noted() {
            return text;
        }
    }

    record PictureBlock(String base64, String mimeType, String noted) implements ToolContentBlock {
        public static PictureBlock ofJpeg(byte[] jpeg) {
            return of(jpeg, "image/jpeg");
        }

        public static PictureBlock of(byte[] picture, String mimeType) {
            return new PictureBlock(
                    Base64.getEncoder().encodeToString(picture),
                    mimeType,
                    "<" + mimeType.replaceFirst(".*/", "") + " " + picture.length + " bytes sha256 "
                            + Sha256.hexOf(picture).substring(0, 16) + ">");
        }
    }
}
