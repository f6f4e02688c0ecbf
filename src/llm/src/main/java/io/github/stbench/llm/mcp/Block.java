package io.github.stbench.llm.mcp;

import io.github.stbench.llm.record.Diary;
import java.util.Base64;

/** A part of what a tool returns. */
public sealed interface Block {

    /** How a journal shows it. */
    String noted();

    record Words(String text) implements Block {
        @Override
        public String noted() {
            return text;
        }
    }

    record Picture(String base64, String mimeType, String noted) implements Block {
        public static Picture ofJpeg(byte[] jpeg) {
            return new Picture(Base64.getEncoder().encodeToString(jpeg), "image/jpeg", Diary.picture(jpeg));
        }
    }
}
