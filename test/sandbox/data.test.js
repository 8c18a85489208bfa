import { describe, expect, test } from "vitest";
import {
  ArrayField,
  BooleanField,
  DocumentUUIDField,
  NumberField,
  SchemaField,
  StringField,
} from "../../sandbox/data/fields.ts";
import { lostChanges } from "../../sandbox/data/inspect.ts";
import { TypeDataModel } from "../../sandbox/data/type-data-model.ts";
import { expandObject, flattenObject, hasProperty } from "../../sandbox/data/utils.ts";
import { applyDelta, storeLists } from "../../sandbox/database/delta.ts";

const digitField = () =>
  new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial: 3 });

class Knight extends TypeDataModel {
  static defineSchema() {
    return {
      health: new SchemaField({ value: digitField(), max: digitField() }),
      mood: new StringField({ required: true, choices: ["calm", "cross"], initial: "calm" }),
      scars: new ArrayField(new SchemaField({ depth: digitField() })),
      horse: new SchemaField({ speed: digitField(), age: digitField() }, { nullable: true, initial: null }),
    };
  }
}

describe("fields", () => {
  test.each([
    ["4", 4],
    [2.5, 3],
    [-1, 0],
    [999, 9],
    [null, 3],
    [undefined, 3],
  ])("a number field cleans %j to %j without an error", (given, cleaned) => {
    expect(digitField().clean(given)).toBe(cleaned);
  });

  test("fields have Foundry's default options", () => {
    expect(new NumberField().clean(null)).toBeNull();
    expect(new NumberField().getInitialValue()).toBeUndefined();
    expect(new StringField().clean(" a ")).toBe("a");
    expect(new StringField({ choices: ["a"] }).blank).toBe(false);
    expect(new BooleanField().getInitialValue()).toBe(false);
  });

  test("a field cannot be used twice in a schema", () => {
    const field = digitField();
    expect(() => new SchemaField({ a: field, b: field })).toThrow("may not be reused");
  });

  test("fieldPath is the dotted path from system", () => {
    expect(Knight.schema.getField("health.max").fieldPath).toBe("system.health.max");
  });

  test("DocumentUUIDField accepts a uuid of its type, and rejects another type or a bare id", () => {
    const field = new DocumentUUIDField({ type: "Actor" });
    const id = "a".repeat(16);
    expect(field.validate(`Compendium.some.pack.Actor.${id}`)).toBeUndefined();
    expect(field.validate(`Item.${id}`)).toBeInstanceOf(Error);
    expect(field.validate(id)).toBeInstanceOf(Error);
  });
});

describe("models", () => {
  test("a new model fills in defaults and drops unknown keys", () => {
    expect(new Knight({ title: "Sir" }).toObject()).toEqual({
      health: { value: 3, max: 3 },
      mood: "calm",
      scars: [],
      horse: null,
    });
  });

  test.each([{ mood: "odd" }, { "health.value": "many" }])("updateSource throws on %j and changes nothing", (bad) => {
    const knight = new Knight();
    expect(() => knight.updateSource({ "health.max": 5, ...bad })).toThrow("validation errors");
    expect(knight.health.max).toBe(3);
  });

  test("updateSource merges objects, replaces arrays and discards values assigned directly", () => {
    const knight = new Knight({ scars: [{ depth: 1 }, { depth: 2 }] });
    knight.mood = "cross";
    expect(knight.updateSource({ "health.value": 1, "health.max": 3 })).toEqual({ health: { value: 1 } });
    knight.updateSource({ "scars.0.depth": 5 });
    expect(knight).toMatchObject({ mood: "calm", health: { value: 1, max: 3 }, scars: [{ depth: 5 }] });
  });

  test("a subclass's class field overwrites the schema's value with undefined", () => {
    class Careless extends Knight {
      mood;
    }
    expect(new Careless().mood).toBeUndefined();
  });

  test("a model throws if migrateData does not return its argument", () => {
    class Forgetful extends Knight {
      static migrateData() {}
    }
    expect(() => new Forgetful()).toThrow("return it");
  });

  test.each([{ title: "Sir" }, { scars: { 0: { depth: 1 } } }, { horse: { speed: 1 } }])(
    "lostChanges reports the update %j",
    (changes) => {
      expect(lostChanges(Knight.schema, changes, new Knight().toObject())).toHaveLength(1);
    },
  );
});

test("a model cannot be made if one of its getters has a field's name", () => {
  class Stoic extends Knight {
    get mood() {
      return "calm";
    }
  }
  expect(() => new Stoic()).toThrow(/mood/);
});

test("expandObject and flattenObject follow dotted keys into objects but not into arrays", () => {
  const flat = { "a.b": null, "a.list": [{ c: 1 }] };
  expect(flattenObject(expandObject(flat))).toEqual(flat);
  expect(["a.b", "a.c"].map((path) => hasProperty(expandObject(flat), path))).toEqual([true, false]);
});

test("an unlinked token keeps the items that it changed, and inherits the others from its base actor", () => {
  const base = { items: ["kept", "changed", "lost"].map((_id) => ({ _id, uses: 1 })), effects: [] };
  const delta = {};
  storeLists(delta, base, { items: [base.items[0], { _id: "changed", uses: 0 }] });
  for (const item of base.items) item.uses = 5;
  expect(applyDelta(base, delta).items).toEqual([
    { _id: "kept", uses: 5 },
    { _id: "changed", uses: 0 },
  ]);
});
