import { Ajv2020 } from "ajv/dist/2020";

const ajv = new Ajv2020({ strict: false, allErrors: true });

/** A schema that also refuses the fields which it doesn't name. */
const closed = (schema: object) =>
  JSON.parse(JSON.stringify(schema), (_, value) =>
    value?.type === "object" && value.properties
      ? { additionalProperties: false, ...value }
      : value,
  );

/** How an answer differs from what the OpenAPI document says of its route, as in "GET /api/daily". */
export function complaintsAbout(answer: unknown, document, route: string, status: number) {
  const [method, path] = route.split(" ");
  const { responses } = document.paths[path.replace(/:(\w+)/g, "{$1}")][method.toLowerCase()];
  const schema =
    status === 200
      ? responses[200].content["application/json"].schema
      : document.components.schemas.Error;
  return ajv.validate(closed(schema), answer) ? [] : ajv.errors;
}
