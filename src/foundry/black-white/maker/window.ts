import { iconPath } from "../../../content/appearance.ts";
import { QUALITIES, type Quality, SPIRIT_KINDS } from "../../../rules/black-white/character.ts";
import { FACTIONS } from "../../../rules/black-white/energy.ts";
import { readChoice, readFlag, readText } from "../../core/choices.ts";
import { type ChoiceControl, choiceControl, translatedOptions } from "../../core/dialogs/controls.ts";
import { elementOf, inputOf } from "../../core/elements.ts";
import { type RenderOptions, WindowMixin } from "../../core/input/window-mixin.ts";
import { componentsLoaded, templatePath } from "../../core/text/templates.ts";
import { fullKey, t } from "../../core/text/translate.ts";
import { action } from "../../core/window-actions.ts";
import { documentDrag, watchDrags } from "../../shared/sheets/drag.ts";
import { openSheet } from "../../shared/sheets/open.ts";
import { qualitiesText } from "../character/items.ts";
import { loadPowers } from "../character/pack-powers.ts";
import { actorDataOf } from "./actor-data.ts";
import { type Antagonist, generateAntagonist } from "./generate.ts";
import { ORIGINS, type Recipe, ROLES, THREATS } from "./recipes.ts";

const { ApplicationV2 } = foundry.applications.api;

/** How many seeds are tried for a name that no actor has. */
const NAME_TRIES = 40;

/** The context of `black-white/maker`. */
interface MakerContext {
  readonly rootId: string;
  readonly choices: readonly ChoiceControl[];
  readonly name: string;
  readonly img: string;
  readonly recurring: boolean;
  readonly qualities: readonly { readonly key: Quality; readonly value: number }[];
  readonly facts: readonly { readonly label: string; readonly text: string }[];
  readonly tactics: string;
  readonly made: readonly Actor.Implementation[];
}

function factsOf({ energy, corporeality, skills, origami, powers }: Antagonist): MakerContext["facts"] {
  const facts: (readonly [string, readonly string[]])[] = [
    [t("Character.energy"), [t("Energy.held", { white: energy.white, black: energy.black })]],
    [t("FIELDS.corporeality.value.label"), corporeality === null ? [] : [String(corporeality)]],
    [t("Maker.skills"), skills.map(({ name, area }) => `${name} (${t(`Area.${area}`)})`)],
    [
      t("List.origami.title"),
      origami.map(({ name, qualities }) => `${name} (${qualitiesText([...qualities, ...qualities])})`),
    ],
    [t("List.power.title"), powers.map((power) => t(`Power.Name.${power}`))],
  ];
  return facts.flatMap(([label, entries]) => (entries.length > 0 ? [{ label, text: entries.join(", ") }] : []));
}

/** It stays open after Create, with the next antagonist dealt, so that a whole side takes a click for each. */
class MakerWindow extends WindowMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    id: "triptych-maker",
    tag: "form",
    classes: ["triptych", "triptych-dialog"],
    window: { title: fullKey("Maker.title") },
    position: { width: 560 },
    actions: {
      rerollAntagonist: action((maker: MakerWindow) => maker.#reroll()),
      createAntagonist: action((maker: MakerWindow) => (maker.#creating = maker.#create())),
      closeMaker: action((maker: MakerWindow) => maker.close()),
      openActor: action((_maker, { uuid = "" }) => fromUuid(uuid).then(openSheet)),
    },
  };

  static override PARTS = {
    maker: { template: templatePath("black-white/maker"), scrollable: [""] },
    footer: { template: templatePath("black-white/maker-footer") },
  };

  #recipe: Recipe = { origin: "reconquista", role: "striker", threat: "rival" };
  #antagonist = this.#deal();
  /** A name that the GM typed outlasts rerolls, until its actor is created. */
  #typedName = "";
  #recurring = false;
  #creating: Promise<unknown> = Promise.resolve();
  readonly #made: Actor.Implementation[] = [];

  constructor(private readonly answer: (made: Actor.Implementation[]) => void) {
    super();
  }

  /** Those that the GM has not deleted since. */
  get #madeActors(): Actor.Implementation[] {
    return this.#made.filter(({ id }) => game.actors.has(id ?? ""));
  }

  protected override async _prepareContext(): Promise<MakerContext> {
    await componentsLoaded();
    const { origin, role, threat, name, icon, qualities, tactics } = this.#antagonist;
    const origins = [
      ...translatedOptions(FACTIONS, "Faction"),
      ...translatedOptions(SPIRIT_KINDS.toReversed(), "SpiritKind"),
    ];
    const threats = THREATS.map((value) => ({
      value,
      label: t(`Maker.Threat.${value}`),
      note: t(`Maker.Worth.${value}`),
    }));
    return {
      rootId: this.id,
      choices: [
        choiceControl("origin", t("FIELDS.faction.label"), origins, origin),
        choiceControl("role", t("Maker.role"), translatedOptions(ROLES, "Maker.Role"), role),
        choiceControl("threat", t("Maker.threat"), threats, threat),
      ],
      name: this.#typedName || name,
      img: iconPath(icon),
      recurring: this.#recurring,
      qualities: QUALITIES.map((key) => ({ key, value: qualities[key] })),
      facts: factsOf(this.#antagonist),
      tactics,
      made: this.#madeActors,
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset.game = "black-white";
    this.element.addEventListener("input", ({ target }) => this.#onInput(inputOf(target)));
    watchDrags(this.element, documentDrag);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!options.isFirstRender) this.setPosition({ height: "auto" });
  }

  /** Enter in the name creates the actor. */
  protected override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    const create = elementOf(this.element.querySelector("[data-action=createAntagonist]"), "button");
    // Leaving the field lets the next name be drawn in it.
    create?.focus();
    create?.click();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    // An actor that is still being saved is one of those made. A failure has been reported by its button.
    void Promise.allSettled([this.#creating]).then(() => this.answer(this.#madeActors));
  }

  #onInput(input: HTMLInputElement | null): void {
    if (!input || !this.form) return;
    if (input.name === "name") {
      this.#typedName = readText(input.value);
      return;
    }
    const raw = Object.fromEntries(new FormData(this.form));
    this.#recurring = readFlag(raw.recurring);
    if (input.name === "recurring") return;
    const { origin, role, threat } = this.#recipe;
    this.#recipe = {
      origin: readChoice(ORIGINS, raw.origin, origin),
      role: readChoice(ROLES, raw.role, role),
      threat: readChoice(THREATS, raw.threat, threat),
    };
    void this.#reroll();
  }

  /** Deals one whose name is neither `last` nor in use. Once the list runs out, the name gets a number. */
  #deal(last = ""): Antagonist {
    const deal = (): Antagonist => generateAntagonist(this.#recipe, Math.floor(Math.random() * 2 ** 31), t);
    let dealt = deal();
    for (let tries = 1; tries < NAME_TRIES && (dealt.name === last || game.actors.getName(dealt.name)); tries++)
      dealt = deal();
    let { name } = dealt;
    for (let number = 2; game.actors.getName(name); number++) name = `${dealt.name} (${number})`;
    return { ...dealt, name };
  }

  #reroll(): Promise<unknown> {
    this.#antagonist = this.#deal(this.#antagonist.name);
    return this.render();
  }

  async #create(): Promise<void> {
    const shown = { ...this.#antagonist, name: this.#typedName || this.#antagonist.name };
    const data = actorDataOf(shown, this.#recurring, await loadPowers());
    // It comes from our own generator, and Foundry checks it again.
    const actor = await Actor.implementation.create(data as unknown as Actor.CreateData);
    if (!actor) return;
    this.#made.push(actor);
    this.#typedName = "";
    this.#recurring = false;
    await this.#reroll();
  }
}

let open: { readonly window: MakerWindow; readonly made: Promise<Actor.Implementation[]> } | null = null;

/** There is one window. Whoever asks for it while it is open shares its answer. */
export async function showMaker(): Promise<Actor.Implementation[]> {
  if (!open) {
    let answer: (made: Actor.Implementation[]) => void;
    const made = new Promise<Actor.Implementation[]>((resolve) => (answer = resolve));
    const window = new MakerWindow((actors) => {
      open = null;
      answer(actors);
    });
    open = { window, made };
  }
  const { window, made } = open;
  await window.render({ force: true });
  return made;
}
