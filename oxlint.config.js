// Run the linter with `npm run lint`. A bare `oxlint` does not find a JavaScript config, and uses its own defaults.
import { readdirSync } from "node:fs";

const GAMES = readdirSync(new URL("src/rules", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** From the top. A file may import from its own row and the rows below, and never from a row above. */
const LAYERS = [
  ["scripts", "sandbox", "test"],
  ["src/cli"],
  ["src/foundry"],
  ["src/lab"],
  ["src/bots"],
  ["src/content"],
  ["src/odds"],
  ["src/rules"],
];

/** The same, inside `src/foundry`. */
const FOUNDRY_LAYERS = [["main.ts", "games.ts"], GAMES, ["shared"], ["core"]];

/** Matches a relative import that climbs out of its folder and then enters one of `paths`. */
function upwardImport(paths) {
  // An import climbs only as far as it must, so it may leave out the first folders of the path.
  const endings = paths.flatMap((path) => path.split("/").map((_, index, steps) => steps.slice(index).join("/")));
  return {
    regex: `^(\\.\\./)+(${endings.join("|").replaceAll(".", "\\.")})(/|$)`,
    message: "Imports point down the list of layers in oxlint.config.js.",
  };
}

function otherGameImport(game) {
  const others = GAMES.filter((other) => other !== game);
  return { regex: `^\\..*/(${others.join("|")})(/|\\.ts$)`, message: "No game imports another." };
}

function forbid(files, patterns) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

/** The overrides for one folder. Only the last override that matches a file counts, so each repeats the wider ones. */
function folderOverrides(folder, pathsAbove) {
  const upward = upwardImport(pathsAbove);
  const ownGame = GAMES.find((game) => folder.endsWith(`/${game}`));
  if (ownGame) return [forbid([`${folder}/**`], [upward, otherGameImport(ownGame)])];
  return [
    forbid([`${folder}/**`], [upward]),
    ...GAMES.map((game) =>
      forbid([`${folder}/**/${game}/**`, `${folder}/**/${game}.ts`], [upward, otherGameImport(game)]),
    ),
  ];
}

/** The overrides for every row of `layers` but the top one, which is bound only by what stands `outside` it. */
function layerOverrides(layers, outside = []) {
  return layers.slice(1).flatMap((row, index) => {
    const pathsAbove = [...outside, ...layers.slice(0, index + 1).flat()];
    return row.flatMap((folder) => [
      ...folderOverrides(folder, pathsAbove),
      ...(folder === "src/foundry" ? layerOverrides(pathsIn(folder, FOUNDRY_LAYERS), pathsAbove) : []),
    ]);
  });
}

function pathsIn(folder, layers) {
  return layers.map((row) => row.map((name) => `${folder}/${name}`));
}

export default {
  plugins: ["typescript", "unicorn", "oxc", "import"],
  categories: { correctness: "error" },
  rules: {
    eqeqeq: "error",
    "prefer-const": "error",
    "no-var": "error",
    "max-lines": ["error", 400],
    "typescript/no-explicit-any": "error",
    "typescript/no-non-null-assertion": "error",
    "typescript/no-floating-promises": "error",
    "typescript/switch-exhaustiveness-check": "error",
  },
  overrides: [
    ...layerOverrides(LAYERS),
    { files: ["src/**", "scripts/**"], rules: { "import/no-cycle": ["error", { ignoreTypes: false }] } },
    {
      files: ["**/*.ts"],
      rules: {
        "typescript/explicit-function-return-type": ["error", { allowExpressions: true }],
        "typescript/no-unsafe-assignment": "error",
        "typescript/no-unsafe-call": "error",
        "typescript/no-unsafe-member-access": "error",
        "typescript/no-unsafe-return": "error",
      },
    },
    {
      // A schema's type is inferred from its fields, and the models take theirs from it.
      files: ["src/foundry/**/schemas.ts", "src/foundry/core/models/fields.ts"],
      rules: { "typescript/explicit-function-return-type": "off" },
    },
    {
      files: ["test/**"],
      plugins: ["vitest"],
      rules: {
        "vitest/expect-expect": "error",
        "vitest/no-focused-tests": "error",
        "vitest/no-disabled-tests": "error",
        "vitest/no-standalone-expect": ["error", { additionalTestBlockFunctions: ["test", "test.for", "onBoth"] }],
      },
    },
  ],
};
