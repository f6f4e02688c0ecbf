package io.github.stbench.llm.pull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Json;

/** The far end of a {@link FrameFeed}: what brings a model to call its tools. */
interface ToolCallingModelDriver {

    String name();

    /** Gives the model its prompt and first task, and returns when it pulls the item after them. */
    void begin(String prompt, FeedItem firstTask) throws Exception;

    /** Tells the model that the job is over, and reports its usage. */
    JsonNode finish(FeedItem end) throws Exception;

    /** Any thread may call it, more than once. */
    void close();

    /** What only it knows, for the journal's summary. */
    default ObjectNode summary() {
        return Json.object();
    }
}
