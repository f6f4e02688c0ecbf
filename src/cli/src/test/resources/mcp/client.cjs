// Plays one case with the TypeScript MCP SDK's client, and prints what it saw. Its arguments are the server's command.
const { createHash } = require("node:crypto");
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");

const answers = [{ type: "number", value: 5 }, { type: "unknown" }, { type: "offset", ahead_m: -9, left_m: 0 }, { type: "unknown" }];

async function play([command, ...args]) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command, args }));
  const seen = { tools: (await client.listTools()).tools.map((tool) => tool.name), pictures: [] };
  for (let text = ""; !text.startsWith("The job is over"); ) {
    const { content, isError } = await client.callTool({ name: "next_frame", arguments: {} });
    text = content.filter((block) => block.type === "text").map((block) => block.text).join("\n");
    if (isError) throw new Error(text);
    for (const picture of content.filter((block) => block.type === "image")) {
      seen.pictures.push(createHash("sha256").update(picture.data, "base64").digest("hex"));
    }
    for (const [, label] of text.matchAll(/^(Q\d+): /gm)) {
      await client.callTool({ name: "submit_answer", arguments: { label, answer: answers.shift() } });
    }
  }
  await client.close();
  console.log(JSON.stringify(seen));
}

play(process.argv.slice(2));
