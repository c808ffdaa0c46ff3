import { expect, test } from "vitest";
import { toCsv } from "@/lib/basics/csv";

test.each(["=1+1", "+44", "-x", "@SUM(A1)", "007", "1/2", "£5", "TRUE", "Mar 3", "＝1"])(
  "the name %s stays text in a spreadsheet",
  (name) => expect(toCsv([[name]])).toBe(`\ufeff"'${name}"\r\n`),
);

test("quotes and commas stay in their field, and numbers stay numbers", () => {
  expect(toCsv([['Mary "M", Борис', -2, null]])).toBe('\ufeff"Mary ""M"", Борис",-2,\r\n');
});
