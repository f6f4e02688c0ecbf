package io.github.stbench.llm.mcp;

import io.github.stbench.llm.journal.JournalRecorder;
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
            return new PictureBlock(
                    Base64.getEncoder().encodeToString(jpeg), "image/jpeg", JournalRecorder.picture(jpeg));
        }
    }
}
