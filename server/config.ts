import proxyAddr from "proxy-addr";
import { z } from "zod";
import { isTimeZone } from "@/lib/basics/dates";
import { fail, ok, type Result } from "@/lib/basics/result";
import { describeIssue, name } from "@/lib/protocol/fields";

function works(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

const databaseUrl = z
  .string()
  .regex(/^(?:file:.+|postgres(?:ql)?:\/\/.*)$/, "It must be file:PATH or postgresql://…");

const environment = z
  .object({
    PORT: z
      .string()
      .refine(
        (port) => /^\d{1,5}$/.test(port) && Number(port) < 65536,
        "It must be a number from 0 to 65535.",
      )
      .transform(Number)
      .default(3000),
    HOST: z.string().optional(),
    DATABASE_URL: databaseUrl.optional(),
    REDIS_URL: z
      .string()
      .regex(/^rediss?:\/\//, "It must be redis://… or rediss://…")
      .optional(),
    SEEDOKU_PUBLIC_URL: z
      .string()
      .refine(
        (text) => /^https?:\/\/[^/?#@\s]+\/?$/i.test(text) && URL.canParse(text),
        "It must be an address with no path, such as https://sudoku.example.org.",
      )
      .transform((text) => new URL(text).origin)
      .optional(),
    SEEDOKU_SITE_NAME: name.default("Seedoku"),
    SEEDOKU_CONTACT: z
      .string()
      .trim()
      .max(200, "It can be at most 200 characters long.")
      .optional(),
    SEEDOKU_TIME_ZONE: z
      .string()
      .refine(isTimeZone, "It must be a time zone's name, such as Europe/London.")
      .optional(),
    SEEDOKU_TRUSTED_PROXIES: z
      .string()
      .transform((list) => (list === "none" ? [] : list.split(",").map((each) => each.trim())))
      .refine(
        (list) => works(() => proxyAddr.compile(list)),
        "It must list addresses or ranges, such as 127.0.0.1,10.0.0.0/8, or be none.",
      )
      .default(["loopback"]),
    SEEDOKU_BACKUP_FOLDER: z.string().optional(),
    SEEDOKU_METRICS_TOKEN: z.string().optional(),
    SEEDOKU_RATE_LIMITS: z.enum(["on", "off"]).default("on"),
    SEEDOKU_ADDRESS_SCALE: z
      .string()
      .refine(
        (text) => /^\d{1,4}(\.\d+)?$/.test(text) && Number(text) >= 0.1,
        "It must be a number from 0.1 up, such as 5.",
      )
      .transform(Number)
      .default(1),
    SEEDOKU_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  })
  .refine(({ DATABASE_URL, REDIS_URL }) => !REDIS_URL || DATABASE_URL?.startsWith("postgres"), {
    path: ["REDIS_URL"],
    error: "It joins several nodes, which need a postgresql:// DATABASE_URL.",
  })
  .refine(
    ({ SEEDOKU_BACKUP_FOLDER = "off", DATABASE_URL }) =>
      SEEDOKU_BACKUP_FOLDER === "off" || !DATABASE_URL?.startsWith("postgres"),
    {
      path: ["SEEDOKU_BACKUP_FOLDER"],
      error:
        "It is for SQLite. Back PostgreSQL up with its own tools, or run seedoku backup on a timer.",
    },
  )
  .transform((values) => ({
    port: values.PORT,
    host: values.HOST,
    databaseUrl: values.DATABASE_URL,
    redisUrl: values.REDIS_URL,
    publicUrl: values.SEEDOKU_PUBLIC_URL,
    siteName: values.SEEDOKU_SITE_NAME,
    contact: values.SEEDOKU_CONTACT,
    timeZone: values.SEEDOKU_TIME_ZONE,
    trustedProxies: values.SEEDOKU_TRUSTED_PROXIES,
    backupFolder: values.SEEDOKU_BACKUP_FOLDER,
    metricsToken: values.SEEDOKU_METRICS_TOKEN,
    rateLimits: values.SEEDOKU_RATE_LIMITS === "on",
    addressScale: values.SEEDOKU_ADDRESS_SCALE,
    logLevel: values.SEEDOKU_LOG_LEVEL,
  }));

export type Config = z.infer<typeof environment>;

/** An empty setting counts as one that isn't set. */
export function readConfig(settings: Readonly<Record<string, string | undefined>>): Result<Config> {
  const parsed = environment.safeParse(
    Object.fromEntries(Object.entries(settings).filter(([, value]) => value)),
  );
  return parsed.success ? ok(parsed.data) : fail(describeIssue(parsed.error));
}
