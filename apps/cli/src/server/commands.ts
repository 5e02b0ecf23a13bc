import { type Command, Option } from "commander";
import type { AdminOptions } from "./admin";
import type { BackupOptions } from "./backup";
import type { RestoreOptions } from "./restore";

/** The commands that work on the server's own data. Each loads its code only when it is run. */
export function addServerCommands(program: Command): void {
  program
    .command("serve")
    .description("serve the web app and the API, and carry out runs")
    .option("--api-only", "serve the API without the web app")
    .action(async (options: { apiOnly?: boolean }) => (await import("./serve")).serve(options));
  program
    .command("worker")
    .summary("carry out runs for servers, as a further process")
    .description("carry out runs for servers that share a PostgreSQL database")
    .action(async () => (await import("./work")).work());
  program
    .command("admin")
    .summary("make someone an admin, and print a token")
    .description("make someone an admin of a workspace, creating either if needed, and print a token")
    .requiredOption("--email <address>", "the person")
    .requiredOption("--workspace <name>", "the workspace")
    .option("--reset-password", "print a link that sets a new password, instead of a token")
    .action(async (options: AdminOptions) => (await import("./admin")).admin(options));
  program
    .command("backup")
    .description("write all of the server's own data into one file")
    .argument("<file>")
    .option("--key-file <file>", "where to keep a copy of the key, which a backup never holds")
    .addOption(new Option("--without-key", "keep no copy of the key").conflicts("keyFile"))
    .action(async (file: string, options: BackupOptions) => (await import("./backup")).backup(file, options));
  program
    .command("restore")
    .description("fill an empty data folder, and database, from a backup")
    .argument("<file>")
    .option("--key-file <file>", "the key of the server that it came from")
    .option("--without-secrets", "if the key is lost: restore all else, and leave the secrets empty")
    .action(async (file: string, options: RestoreOptions) =>
      (await import("./restore")).restore(file, options),
    );
}
