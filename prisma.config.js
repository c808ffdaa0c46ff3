// For Prisma's own command line, when writing a migration. The server doesn't read this.
import { defineConfig } from "prisma/config";

const url = process.env.DATABASE_URL ?? "file:unused.db";
const provider = url.startsWith("file:") ? "sqlite" : "postgresql";

export default defineConfig({
  schema: `prisma/${provider}/schema.prisma`,
  migrations: { path: `prisma/${provider}/migrations` },
  datasource: { url },
});
