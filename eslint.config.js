import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  globalIgnores([
    ".next",
    "dist",
    "server/store/generated",
    "public/photo-reader.js",
    "next-env.d.ts",
    "test-results",
  ]),
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ["{app,lib,server,scripts,bench}/**/*.{ts,tsx}"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // Short arrow functions and guard clauses read better without braces round a void call.
      "@typescript-eslint/no-confusing-void-expression": "off",
    },
  },
  { files: ["app/**"], extends: [hooks.configs.flat.recommended] },
  {
    files: ["{app,lib/client}/**"],
    // The theme's script is inlined into the page, so it can import nothing.
    ignores: ["lib/client/{storage,api,network}.ts", "app/_shell/theme.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "localStorage", message: "Use lib/client/storage.ts." },
        { name: "sessionStorage", message: "Use lib/client/storage.ts." },
        { name: "fetch", message: "Use useApi, or api in lib/client/identity.ts." },
        { name: "confirm", message: "Import confirm from app/_ui/confirm.tsx." },
      ],
    },
  },
  {
    files: ["{app,lib}/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.name=/^(t|rich|say)$/]:not(:function *)",
          message: "The server renders many languages. Use phrase here, and say where it is shown.",
        },
        {
          selector:
            'CallExpression[callee.name=/^(t|rich|phrase)$/]:not([arguments.0.raw=/^"/]):not([arguments.0.name=id]):not([arguments.0.property.name=id])',
          message: "A message is one string in double quotes, so that it can be collected.",
        },
      ],
    },
  },
  // These run in Node or in a service worker, whose globals this rule doesn't know.
  { files: ["**/*.{js,mjs,cjs}"], rules: { "no-undef": "off" } },
  // An import of types alone must vanish, or it would pull zod into the browser.
  { rules: { eqeqeq: "error", "@typescript-eslint/no-import-type-side-effects": "error" } },
);
