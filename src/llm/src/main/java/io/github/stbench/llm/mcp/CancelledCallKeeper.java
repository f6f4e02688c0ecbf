package io.github.stbench.llm.mcp;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.json.Json;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands the reply to a cancelled call of a consuming tool to the next call of it, whether that reply was already sent or is still to come. */
final class CancelledCallKeeper {
    private final Set<String> consuming;

    /** By the id that the handler knows them by. */
    private final Map<Object, KeptCall> calls = new HashMap<>();

    private static final class KeptCall {
        /** The request that the client expects the reply under; null while cancelled. */
        @Nullable
        Object awaitedAs;

        McpSchema.@Nullable JSONRPCResponse reply;
    }

    CancelledCallKeeper(List<Tool> tools) {
        consuming = tools.stream().filter(Tool::consumes).map(Tool::name).collect(toSet());
    }

    /** Whether a message from the client is dealt with here, and must not reach the handlers. */
    synchronized boolean takes(McpSchema.JSONRPCMessage message, Consumer<McpSchema.JSONRPCMessage> send) {
        if (message instanceof McpSchema.JSONRPCNotification note
                && note.method().equals("notifications/cancelled")) {
            String id = Json.MAPPER.valueToTree(note).at("/params/requestId").asText();
            calls.values().stream()
                    .filter(call -> id.equals(String.valueOf(call.awaitedAs)))
                    .forEach(call -> call.awaitedAs = null);
            return true;
        }
        if (!(message instanceof McpSchema.JSONRPCRequest request)
                || !request.method().equals("tools/call")
                || !consuming.contains(
                        Json.MAPPER.valueToTree(request).at("/params/name").asText())) {
            return false;
        }
        Optional<KeptCall> cancelled =
                calls.values().stream().filter(call -> call.awaitedAs == null).findFirst();
        if (cancelled.isEmpty()) {
            calls.values().removeIf(call -> call.reply != null);
            calls.computeIfAbsent(request.id(), id -> new KeptCall()).awaitedAs = request.id();
            return false;
        }
        cancelled.get().awaitedAs = request.id();
        deliver(cancelled.get(), send);
        return true;
    }

    synchronized void pass(McpSchema.JSONRPCMessage message, Consumer<McpSchema.JSONRPCMessage> send) {
        if (message instanceof McpSchema.JSONRPCResponse reply && calls.containsKey(reply.id())) {
            KeptCall call = requireNonNull(calls.get(reply.id()));
            call.reply = reply;
            deliver(call, send);
        } else {
            send.accept(message);
        }
    }

    private static void deliver(KeptCall call, Consumer<McpSchema.JSONRPCMessage> send) {
        if (call.reply != null && call.awaitedAs != null) {
            send.accept(new McpSchema.JSONRPCResponse(
                    call.reply.jsonrpc(), call.awaitedAs, call.reply.result(), call.reply.error()));
        }
    }
}
