import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serverFolder, unprivileged } from "./server-process";

/** A self-signed certificate for 127.0.0.1, in a folder that a test server can read. */
export function makeCertificate(): { folder: string; cert: string; key: string; ca: string } {
  const folder = serverFolder();
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 3650 -subj /CN=test " +
    "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem";
  execFileSync("openssl", request.split(" "), { ...unprivileged, cwd: folder, stdio: "pipe" });
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  return { folder, cert, key, ca: readFileSync(cert, "utf8") };
}
