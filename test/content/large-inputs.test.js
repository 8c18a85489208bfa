// Each of these would take minutes, or all the memory that there is, if reading it grew faster than its size.
import { expect, test } from "vitest";
import { isSafeSvg } from "../../src/content/files/svg.ts";
import { withoutLinks } from "../../src/content/links.ts";
import { read, workbookFiles, workbookOf, zipOf } from "./reading.js";

const many = (text, size = 500_000) => text.repeat(size / text.length);
const skill = (fields) => read("a.json", { name: "A", type: "skill", ...fields });

function withSharedText() {
  const rows = Array.from({ length: 2000 }, () => [{ is: 't="s"', xml: "<v>0</v>" }]);
  const files = workbookFiles({ Skills: [["name"], ...rows] });
  const relations = "xl/_rels/workbook.xml.rels";
  return zipOf({
    ...files,
    [relations]: files[relations].replace('/styles" Target="styles.xml"', '/sharedStrings" Target="texts.xml"'),
    "xl/texts.xml": `<sst><si><t>${many("a")}</t></si></sst>`,
  });
}

test.each([
  ["a heading of spaces", () => read("a.md", `#${many(" ")}`), null],
  ["front matter that never ends", () => read("a.md", `---\na${many(":")}`), null],
  ["links that never close", () => skill({ description: `<p>${many("@[")}</p>` }), null],
  ["labels that never close", () => skill({ description: `<p>@[A]{${many("@[A{")}</p>` }), null],
  [
    "a very wide table",
    () => skill({ description: `${many("|a", 2e4)}\n${many("|-", 2e4)}\n${many("a\n", 2e4)}` }),
    null,
  ],
  ["a data address with no data", () => skill({ img: `data:image/${many("svg")}` }), null],
  ["an address of many queries", () => skill({ img: `${many(".png?")}\na` }), null],
  ["quotations in quotations", () => skill({ description: many(">", 1e4) }), "nested too deeply"],
  ["tags in tags", () => skill({ description: many("<div>") }), "nested too deeply"],
  [
    "open tags that each paragraph repeats",
    () =>
      skill({
        description: `<p>${Array.from({ length: 200 }, (_, id) => `<b id=${id}>`).join("")}${many("<p>a", 2e4)}`,
      }),
    "nested too deeply",
  ],
  ["a long number", () => skill({ rank: `${many("1")}x` }), "is not a whole number"],
  ["cells that never close", () => read("a.xlsx", workbookOf({ Skills: many('<c r="A1">') })), "damaged"],
  ["cells that share a long text", () => read("a.xlsx", withSharedText()), "limit of 50 MB"],
])("%s is read or refused at once", async (_, outcome, fault) => {
  expect((await outcome()).faults).toEqual((fault ? [fault] : []).map((text) => expect.stringContaining(text)));
});

test("a very deep SVG is refused, and unclosed uuids are left as they are", () => {
  expect(isSafeSvg(Buffer.from(`<svg xmlns="a">${many("<g>")}`))).toBe(false);
  expect(withoutLinks(many("@UUID[", 6e5))).toHaveLength(6e5);
});
