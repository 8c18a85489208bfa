import { formatTable } from "../../src/cli/output.ts";
import { balanceRows } from "./balance.js";
import { blackWhiteRows } from "./black-white.js";
import { botRows } from "./bots.js";
import { oddsRows } from "./odds.js";
import { packRows } from "./pack.js";
import { playtestRows } from "./playtest.js";
import { tableRows } from "./table.js";

const GROUPS = {
  odds: oddsRows,
  table: tableRows,
  pack: packRows,
  playtest: playtestRows,
  balance: balanceRows,
  bots: botRows,
  "black-white": blackWhiteRows,
};

const words = process.argv.slice(2);
const wanted = Object.keys(GROUPS).filter((group) => words.includes(group));
const rows = [];
for (const group of wanted.length > 0 ? wanted : Object.keys(GROUPS)) rows.push(...(await GROUPS[group]()));

const show = (number) => number?.toLocaleString("en", { maximumSignificantDigits: 3 }) ?? "";
const cells = rows.map(({ name, value, unit, peer, ratio }) => [name, show(value), unit, show(peer), show(ratio)]);
console.log(
  words.includes("--json") ? JSON.stringify(rows, null, 2) : formatTable(["", "Value", "Unit", "Peer", "Ratio"], cells),
);
