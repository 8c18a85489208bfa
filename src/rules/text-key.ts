import type english from "../../lang/en.json";

/** The dotted paths to the sentences in a language file. A group of plural forms counts as one sentence. */
type PathsIn<Branch> = {
  [Key in keyof Branch & string]: Branch[Key] extends string
    ? Key
    : `${Key}.${PathsIn<Branch[Key]>}` | (Branch[Key] extends { other: string } ? Key : never);
}[keyof Branch & string];

/** Names a sentence in `lang`, so that a key with no translation fails the type check. */
export type TextKey = PathsIn<(typeof english)["TRIPTYCH"]>;

/** What may follow `Prefix` and a dot in a text key. */
export type KeyUnder<Prefix extends string, Key = TextKey> = Key extends `${Prefix}.${infer Rest}` ? Rest : never;

/** What fills a sentence's placeholders. */
export type TextValues = Readonly<Record<string, string | number>>;

/** The names of the groups under `Prefix` that have a sentence named `Leaf`. */
export type GroupsUnder<
  Prefix extends string,
  Leaf extends string,
  Key = TextKey,
> = Key extends `${Prefix}.${infer Rest}` ? (Rest extends `${infer Group}.${Leaf}` ? Group : never) : never;
