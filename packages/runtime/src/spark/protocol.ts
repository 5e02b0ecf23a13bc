import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import protobuf from "protobufjs";

const SERVICE = "spark.connect.SparkConnectService";
const PROTOCOL_FILE = /^(?:spark\/connect\/\w+|google\/protobuf\/(?:any|timestamp))\.proto$/;

export interface Method<Response> {
  readonly path: string;
  readonly encode: (request: object) => Buffer;
  readonly decode: (bytes: Buffer) => Response;
}

export type Protocol = <Response>(method: string) => Method<Response>;

const services = new Map<string, protobuf.Service>();

async function serviceIn(jar: string): Promise<protobuf.Service> {
  const root = new protobuf.Root();
  const files = unzipSync(await readFile(jar), { filter: ({ name }) => PROTOCOL_FILE.test(name) });
  for (const bytes of Object.values(files)) protobuf.parse(strFromU8(bytes), root, { keepCase: true });
  root.resolveAll();
  return root.lookupService(SERVICE);
}

/** Reads the protocol from the files that Spark ships in its own jar. */
export async function loadProtocol(jar: string): Promise<Protocol> {
  const service = services.get(jar) ?? (await serviceIn(jar));
  services.set(jar, service);
  return <Response>(name: string): Method<Response> => {
    const method = service.methods[name]!;
    const [request, response] = [method.resolvedRequestType!, method.resolvedResponseType!];
    return {
      path: `/${SERVICE}/${name}`,
      encode: (value) => Buffer.from(request.encode(request.fromObject(value)).finish()),
      decode: (bytes) => response.toObject(response.decode(bytes), { longs: Number }) as Response,
    };
  };
}
