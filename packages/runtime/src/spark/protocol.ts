import protobuf from "protobufjs";
import definitions from "./protocol.json" with { type: "json" };

const SERVICE = "spark.connect.SparkConnectService";
const service = protobuf.Root.fromJSON(definitions as object).lookupService(SERVICE);

export interface Method<Response> {
  readonly path: string;
  readonly encode: (request: object) => Buffer;
  readonly decode: (bytes: Buffer) => Response;
}

/** A method of the Spark Connect service. */
export function methodNamed<Response>(name: string): Method<Response> {
  const method = service.methods[name]!;
  method.resolve();
  const [request, response] = [method.resolvedRequestType!, method.resolvedResponseType!];
  return {
    path: `/${SERVICE}/${name}`,
    encode: (value) => Buffer.from(request.encode(request.fromObject(value)).finish()),
    decode: (bytes) => response.toObject(response.decode(bytes), { longs: Number }) as Response,
  };
}
