package io.github.stbench.llm.mcp;

import java.util.List;

/** What a call of a tool returns. */
public record ToolReply(List<ToolContentBlock> blocks, boolean isError) {

    public static ToolReply of(String text) {
        return new ToolReply(List.of(new ToolContentBlock.Words(text)), false);
    }

    public static ToolReply error(String why) {
        return new ToolReply(List.of(new ToolContentBlock.Words("error: " + why)), true);
    }

    public List<String> noted() {
        return blocks.stream().map(ToolContentBlock::noted).toList();
    }
}
