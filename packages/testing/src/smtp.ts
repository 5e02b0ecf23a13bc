import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";

export interface SmtpServer {
  readonly port: number;
  /** Every line that a client sent, commands and messages alike. */
  readonly heard: readonly string[];
  stop(this: void): void;
}

/** A mail server on loopback that delivers nothing. It gives `reply` to a message, or with null hangs up instead. */
export async function startSmtp(reply: string | null = "250 queued"): Promise<SmtpServer> {
  const heard: string[] = [];
  const server = createServer((socket) => {
    let inData = false;
    socket.on("error", () => {}).write("220 ready\r\n");
    createInterface(socket).on("line", (line) => {
      heard.push(line);
      if (inData && line !== ".") return;
      if (inData && reply === null) return void socket.destroy();
      socket.write(`${inData ? reply : line === "DATA" ? "354 go on" : "250 ok"}\r\n`);
      inData = line === "DATA";
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: (server.address() as AddressInfo).port, heard, stop: () => void server.close() };
}
