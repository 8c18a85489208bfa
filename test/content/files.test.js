import { describe, expect, test } from "vitest";
import { decode } from "../../src/content/files/decode.ts";
import { isSafeSvg } from "../../src/content/files/svg.ts";
import { read, rowsXml, workbookFiles, workbookOf, zipOf } from "./reading.js";

const summaryOf = ({ entries, faults }) =>
  entries?.map(({ name, type, fields }) => ({ name, type, ...fields })) ?? faults;

describe("a workbook", () => {
  const readSheets = (sheets) => read("a.xlsx", workbookOf(sheets));

  test("every sheet is read, a sheet's name gives its type, and a sheet of notes is named", async () => {
    const result = await readSheets({
      "Read me": [["Fill in the other sheets."]],
      Abilities: [["My abilities"], [], ["Name", "Range"], ["Jab", 2]],
      Heroes: [["name"], ["Inés"]],
      Mixed: [
        ["name", "type"],
        [1984, "gear"],
      ],
      "# Drafts": [["name"], ["Unfinished"]],
      Sheet3: [],
    });
    expect(summaryOf(result)).toEqual([
      { name: "Jab", type: "ability", range: 2 },
      { name: "Inés", type: "hero" },
      { name: "1984", type: "gear" },
    ]);
    expect(result.warnings).toEqual([expect.stringMatching(/^a.xlsx \[Read me]: This sheet is left out/)]);
  });

  test("a formula gives its value, and a blank one nothing", async () => {
    const row = [
      { is: 't="str"', xml: '<f>"Ja"&amp;"b"</f><v>Jab</v>' },
      { xml: "<f>1+1</f><v>2</v>" },
      { xml: "<f>0.7-0.2</f><v>0.49999999999999994</v>" },
      { is: 't="str"', xml: '<f>""</f><v></v>' },
      { is: 't="inlineStr"', xml: '<is><r><rPr><family val="2"/></rPr><t>Quick</t></r></is>' },
    ];
    const result = await readSheets({ Abilities: [["name", "range", "power.perPoint", "burst", "description"], row] });
    expect(summaryOf(result)).toEqual([
      { name: "Jab", type: "ability", range: 2, power: { perPoint: 0.5 }, description: "<p>Quick</p>" },
    ]);
  });

  test("a date made of 1/2, an error and a formula with no value are named by sheet, row and heading", async () => {
    const error = { is: 't="e"', xml: "<f>1/0</f><v>#DIV/0!</v>" };
    const { faults } = await readSheets({
      Abilities: [
        ["name", "Power per point", "Range", "# Notes"],
        ["Jab", { is: 's="1"', xml: "<v>45293</v>" }],
        [],
        ["Hook", null, error, error],
        ["Kick", null, { xml: "<f>1+1</f><v></v>" }],
        ["Poke", null, "far"],
      ],
    });
    expect(faults).toEqual([
      expect.stringMatching(/^a.xlsx \[Abilities]:2: Power per point: The spreadsheet has made a date/),
      expect.stringMatching(/^a.xlsx \[Abilities]:4: Range: This cell's formula has an error/),
      expect.stringMatching(/^a.xlsx \[Abilities]:5: Range: This cell's formula has an error/),
      expect.stringMatching(/^a.xlsx \[Abilities]:6: Range: "far" is not/),
    ]);
  });

  const withRow = (xml) => readSheets({ Skills: rowsXml([["name"], ["Kendo"]]) + xml });

  test.each([
    '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
    "<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>",
    '<row r="99999999"><c r="A3"><v>1</v></c></row>',
  ])("a far cell is refused: %s", async (xml) => {
    expect((await withRow(xml)).faults).toEqual([expect.stringContaining("A cell lies so far")]);
  });

  test("a far cell that is only formatted is not", async () => {
    const result = await withRow('<row r="2000"><c r="XFD2000" s="1"/></row>');
    expect(summaryOf(result)).toEqual([{ name: "Kendo", type: "skill" }]);
  });

  test("a far cell is refused whatever its sheet's file is named", async () => {
    const parts = workbookFiles({ Skills: '<row r="3000"><c r="XFD3000"><v>1</v></c></row>' });
    const renamed = JSON.parse(JSON.stringify(parts).replaceAll("sheet1.xml", "sheet1.xml.rels"));
    expect((await read("a.xlsx", zipOf(renamed))).faults).toEqual([expect.stringContaining("A cell lies so far")]);
  });

  test("two sheets may be alike, or both empty", async () => {
    const rows = [["name"], ["Kendo"]];
    expect(summaryOf(await readSheets({ Skills: rows, Skill: rows, One: [], Other: [] }))).toHaveLength(2);
  });

  const files = workbookFiles({ Skills: [["name"], ["Kendo"]] });
  const listedTwice = files["xl/workbook.xml"].replace(/<sheet .*?>/, "$&$&");
  test.each(
    Object.entries({
      "is cut short": zipOf(files).subarray(0, 700),
      "is empty": "",
      "is a CSV file": "name,type\nKendo,skill\n",
      "is some other zip": zipOf({ "word/document.xml": "<a/>" }),
      "lacks a sheet": zipOf(Object.fromEntries(Object.entries(files).slice(0, -1))),
      "lists one sheet twice": zipOf({ ...files, "xl/workbook.xml": listedTwice }),
    }),
  )("one that %s is named as damaged", async (_, bytes) => {
    expect((await read("a.xlsx", bytes)).faults).toEqual([
      expect.stringMatching(/^a.xlsx: It is not an .xlsx workbook/),
    ]);
  });
});

describe("encodings", () => {
  const WINDOWS = { "€": "\x80", "“": "\x93", "”": "\x94", "’": "\x92", "–": "\x96", "…": "\x85", œ: "\x9c" };
  const ENCODERS = {
    "UTF-8": (text) => Buffer.from(text),
    "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
    "UTF-16": (text) => Buffer.from(text, "utf16le"),
    "UTF-16 with a mark": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    "UTF-16, big end first": (text) => Buffer.from(text, "utf16le").swap16(),
    "UTF-16, big end first, with a mark": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    "Windows-1252": (text) =>
      Buffer.from(
        text.replaceAll(/./g, (one) => WINDOWS[one] ?? one),
        "latin1",
      ),
  };
  const NAMES = ["A", "é", "Ñ", "Café", "ÉÈ", "Größe", "5 €", "“Hi”", "It’s", "Cœur…", "¿Qué?", "a\u00A0b", "½"];

  test.each(Object.entries(ENCODERS))(
    "%s is read in a short file, and with one accent at the end of a long one",
    (_, encode) => {
      const short = NAMES.flatMap((name) => [`name\n${name}`, `name,type\n${name},skill\n`, `# The ${name}`]);
      expect(short.map((text) => decode(encode(text)))).toEqual(short);
      for (const end of ["é", "é,skill\n"])
        expect(decode(encode(`${"Kendo,skill\n".repeat(20_000)}Caf${end}`)).slice(240_000)).toBe(`Caf${end}`);
    },
  );

  test("other scripts are read in UTF-8 and in marked UTF-16", () => {
    const texts = ["# 剣道", "name\nЁж", "name: 🐍", "# 地図\n\n川を渡る。"];
    for (const encoding of ["UTF-8", "UTF-16 with a mark"])
      expect(texts.map((text) => decode(ENCODERS[encoding](text)))).toEqual(texts);
  });
});

describe("Markdown", () => {
  const pageOf = async (text) => {
    const { packs, warnings } = await read("Old Notes.md", text);
    const [{ name, text: own }] = packs.journal[0].pages;
    return [name, own.content, warnings.length];
  };

  test.each([
    ["# The Mill\n\nIt turns.", "The Mill", "<p>It turns.</p>", 0],
    ["\n#\tThe Mill #\u00A0\nIt turns.", "The Mill", "<p>It turns.</p>", 0],
    ["The Mill\n========\n\nIt turns.", "The Mill", "<p>It turns.</p>", 0],
    ["# Notes on C#\nIt turns.", "Notes on C#", "<p>It turns.</p>", 0],
    ["It turns.\n\n# Later", "Old Notes", "<p>It turns.</p>\n<h1>Later</h1>", 0],
    ["---\ntags: [a]\n---\n# The Mill\nIt turns.", "The Mill", "<p>It turns.</p>", 1],
    ["---\n\nIt turns.\n\n---\n", "Old Notes", "<hr>\n<p>It turns.</p>\n<hr>", 0],
    ["# The Mill\n\n> It turns.", "The Mill", "<blockquote>\n<p>It turns.</p>\n</blockquote>", 0],
    ["#\u00A0The Mill\n-\u00A02\u00A0kg", "The Mill", "<ul>\n<li>2\u00A0kg</li>\n</ul>", 0],
    ["", "Old Notes", "", 0],
  ])("%j is a page", async (text, ...page) => {
    expect(await pageOf(text)).toEqual(page);
  });

  test.each(["a.yaml", "a.md"])("a fence round the entries in %s is read, and a fault keeps its line", async (name) => {
    const fenced = (rank) => `\`\`\`yaml\n- name: Kendo\n  type: skill\n  rank: ${rank}\n\`\`\`\n`;
    expect(summaryOf(await read(name, fenced(2)))).toEqual([{ name: "Kendo", type: "skill", rank: 2 }]);
    expect((await read(name, fenced("x"))).faults).toEqual([expect.stringContaining(`${name}:4: rank:`)]);
  });

  test("a fence round a spreadsheet is read too", async () => {
    expect(summaryOf(await read("a.csv", "```csv\nname,type\nKendo,skill\n```\n"))).toEqual([
      { name: "Kendo", type: "skill" },
    ]);
  });
});

describe("an SVG", () => {
  const svg = (inside, before = "") =>
    `${before}<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">${inside}</svg>`;
  const XHTML = 'xmlns="http://www.w3.org/1999/xhtml"';

  test.each([
    svg("<script>alert(1)</script>"),
    svg('<s:script xmlns:s="http://www.w3.org/2000/svg" href="a.js"/>'),
    svg('<rect onclick="alert(1)"/>'),
    svg('<a xlink:href="javascript:alert(1)"><text>x</text></a>'),
    svg('<a href=" &#x6A;ava&#9;script:alert(1)"/>'),
    svg('<a><set attributeName="href" to="javascript:alert(1)"/></a>'),
    svg('<a><animate attributeName="xlink:href" values="javascript:alert(1)"/></a>'),
    svg('<use href="data:image/svg+xml;base64,AAAA#x"/>'),
    svg(`<foreignObject><iframe ${XHTML} srcdoc="x"/></foreignObject>`),
    svg(`<foreignObject><div ${XHTML} onmouseover="alert(1)"/></foreignObject>`),
    svg(`<foreignObject><form ${XHTML} action="javascript:alert(1)"/></foreignObject>`),
    svg("&x;", '<!DOCTYPE svg [<!ENTITY x "&#60;script>alert(1)&#60;/script>">]>'),
    svg("", '<!DOCTYPE svg [<!ATTLIST svg onload CDATA "alert(1)">]>'),
    svg("", '<?xml-stylesheet type="text/xsl" href="#x"?>'),
    svg("", '<?xml version="1.0" encoding="ISO-2022-JP"?>'),
    Buffer.from(`\uFEFF${svg("<script/>")}`, "utf16le"),
    `<html ${XHTML}><script>alert(1)</script></html>`,
    "<svg><g></svg>",
  ])("is refused if it could run a script, or is damaged: %s", (text) => {
    expect(isSafeSvg(Buffer.from(text))).toBe(false);
  });

  test.each(
    Object.entries({
      Inkscape: `<?xml version="1.0" encoding="UTF-8" standalone="no"?>
        <!-- Created with Inkscape -->
        <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" inkscape:version="1.3"
          xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
          <sodipodi:namedview inkscape:zoom="1"/><defs><inkscape:path-effect only_selected="false"/></defs>
          <g inkscape:label="Capa ñ"><use xlink:href="#a"/><image xlink:href="data:image/png;base64,AAAA&#10;AAAA"/></g></svg>`,
      Illustrator: `<?xml version="1.0" encoding="utf-8"?>
        <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
          <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"> <!ENTITY ns_svg "http://www.w3.org/2000/svg">
        ]>
        <svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" xml:space="preserve"><style type="text/css"><![CDATA[.st0>a{fill:red}]]></style>
          <metadata><?xpacket begin="" id="W5M0"?></metadata>
          <switch><foreignObject requiredExtensions="&ns_ai;"><i:aipgfRef/></foreignObject><g i:extraneous="self"/></switch></svg>`,
      "a diagram editor": svg(
        `<foreignObject><div ${XHTML}><b>Hall</b><br/></div></foreignObject><a href="https://example.com"/>`,
      ),
    }),
  )("passes as %s writes it", (_, text) => {
    expect(isSafeSvg(Buffer.from(text))).toBe(true);
  });
});
