import { z } from "zod";
import { errorSchema } from "@/lib/protocol/http";
import { playerCookieName } from "../access/callers";
import { route, type Route } from "./route";

const json = (schema: object): object => ({ content: { "application/json": { schema } } });

function operationOf({ method, path, summary, needsPlayer, input, output }: Route): object {
  const { properties = {}, required = [] } = z.toJSONSchema(input, { io: "input" });
  const isInPath = (name: string): boolean => path.split("/").includes(`:${name}`);
  const inBody = Object.entries(properties).filter(
    ([name]) => method === "POST" && !isInPath(name),
  );
  const parameters = Object.entries(properties)
    .filter(([name]) => method !== "POST" || isInPath(name))
    .map(([name, schema]) => ({
      name,
      in: isInPath(name) ? "path" : "query",
      required: required.includes(name),
      schema,
    }));
  const body = {
    type: "object",
    properties: Object.fromEntries(inBody),
    required: required.filter((name) => !isInPath(name)),
  };
  return {
    summary,
    security: [{ bearer: [] }, { cookie: [] }, ...(needsPlayer ? [] : [{}])],
    parameters,
    ...(inBody.length > 0 && {
      requestBody: { required: body.required.length > 0, ...json(body) },
    }),
    responses: {
      200: { description: "Done.", ...json(z.toJSONSchema(output, { io: "input" })) },
      default: { description: "An error.", ...json({ $ref: "#/components/schemas/Error" }) },
    },
  };
}

function documentOf(routes: readonly Route[], siteId: string): Record<string, unknown> {
  const paths: Record<string, Record<string, object>> = {};
  for (const each of routes) {
    const path = each.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [each.method.toLowerCase()]: operationOf(each) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Seedoku", version: "1", license: { name: "MIT", identifier: "MIT" } },
    paths,
    components: {
      schemas: { Error: z.toJSONSchema(errorSchema) },
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer" },
        cookie: { type: "apiKey", in: "cookie", name: playerCookieName(siteId) },
      },
    },
  };
}

/** The document comes from the very schemas that check the requests. */
export function openApiRoute(routes: readonly Route[]): Route {
  const documents = new Map<string, Record<string, unknown>>();
  return route("GET /api/openapi.json", (_, { site }) => {
    const { siteId } = site.identity;
    const document = documents.get(siteId) ?? documentOf(routes, siteId);
    documents.set(siteId, document);
    return Promise.resolve(document);
  });
}
