import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { TLSSocket } from "node:tls";
import { makeCertificate } from "@sluice/testing/certificate";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { project } from "./project";

const { folder, ca, key } = makeCertificate();
afterAll(() => rmSync(folder, { recursive: true }));
const PASSWORD = "p@ss/w0rd+long";

/** A mail server that notes each line, and whether it came encrypted. It echoes a sign-in that it refuses. */
async function mailServer(kind: "starttls" | "implicit" | "plain") {
  const heard: string[] = [];
  const encrypt = (socket) => new TLSSocket(socket, { isServer: true, cert: ca, key: readFileSync(key) });
  function converse(socket, secure: boolean) {
    let inData = false;
    const lines = createInterface(socket.on("error", () => {})).on("error", () => {});
    const say = (text: string) => socket.write(`${text}\r\n`);
    lines.on("line", (line) => {
      heard.push(`${secure ? "tls" : "clear"} ${line}`);
      if (inData && line !== ".") return;
      inData = line === "DATA";
      if (line.startsWith("EHLO"))
        say(`250-hello\r\n${kind === "starttls" && !secure ? "250-STARTTLS\r\n" : ""}250 AUTH PLAIN`);
      else if (line === "STARTTLS" && kind === "plain") say("502 not here");
      else if (line === "STARTTLS") {
        lines.close();
        say("220 go on");
        converse(encrypt(socket), true);
      } else if (line.startsWith("AUTH"))
        say(line.endsWith(btoa(`\0etl\0${PASSWORD}`)) ? "235 welcome" : `535 refused: ${line}`);
      else say(inData ? "354 go on" : "250 ok");
    });
  }
  const server = createServer((raw) => {
    const socket = kind === "implicit" ? encrypt(raw) : raw;
    converse(socket, kind === "implicit");
    socket.write("220 ready\r\n");
  });
  onTestFinished(() => void server.close());
  for (let port = kind === "implicit" ? 20_465 : 20_587; !server.listening; port += 1000)
    await once(server.listen(port, "127.0.0.1"), "listening").catch(() => {});

  const send = (asset: object, { user = "etl" } = {}) =>
    project([
      { kind: "environment", secrets: ["PASSWORD"] },
      { kind: "asset", name: "mail", type: "smtp", host: "127.0.0.1", port: server.address().port, ...asset },
      { kind: "connection", name: "login", asset: "mail", user, password: "${env.PASSWORD}" },
      {
        kind: "task",
        name: "t",
        type: "email",
        asset: "mail",
        from: "a@example.com",
        to: "b@example.com",
        subject: "Hi",
      },
    ]).run("t", { context: { secrets: new Map([["env.PASSWORD", PASSWORD]]) } });
  return { heard, send, inClear: () => heard.filter((line) => /^clear (?!EHLO|STARTTLS)/.test(line)) };
}

test.each(["starttls", "implicit"] as const)(
  "an email goes over %s TLS to a server that it trusts",
  async (kind) => {
    const { heard, send, inClear } = await mailServer(kind);
    expect((await send({ tls: "verify" })).said).toMatch(/mail did not take.*certificate/);
    expect((await send({ ca, host: "localhost" })).said).toMatch(/mail did not take.*certificate/);
    expect(heard.filter((line) => line.includes("AUTH"))).toEqual([]);
    for (const asset of [{ ca }, { tls: "require" }]) expect((await send(asset)).said).toBe("");
    expect([heard.filter((line) => line === "tls Subject: Hi").length, inClear()]).toEqual([2, []]);
  },
);

test("nothing is sent in the clear to a server that offers no TLS", async () => {
  const { send, inClear } = await mailServer("plain");
  expect([(await send({ tls: "require" })).said, inClear()]).toEqual([
    expect.stringContaining("STARTTLS"),
    [],
  ]);
});

test.each(["a", "ab", "abc"])(
  "a refused sign-in of %s shows no password, though it is echoed",
  async (user) => {
    const { said } = await (await mailServer("starttls")).send({ ca }, { user });
    expect(said).toMatch(/mail did not take.*535 refused: AUTH PLAIN \w{4,8}\*\*\*[\w=]{0,3}(?![\w=])/);
  },
);
