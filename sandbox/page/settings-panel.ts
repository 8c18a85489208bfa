import { DialogV2 } from "../applications/dialog.ts";
import { renderSandboxTemplate } from "../applications/templates.ts";
import { requireElement } from "../core/html.ts";
import { readSetting, registeredMenus, registeredSettings, writeSetting } from "../core/settings.ts";
import { currentUser } from "../core/users.ts";
import { DataField } from "../data/data-field.ts";
import { asData } from "../data/plain.ts";
import { onCommand, setHTMLIfChanged } from "./panel.ts";

async function editSettings(): Promise<void> {
  const editable = [...registeredSettings].filter(
    ([, { config, scope }]) => config && (scope !== "world" || currentUser().isGM),
  );
  const settings = editable.map(([id, config]) => {
    const field = config.type instanceof DataField ? config.type : undefined;
    const value = readSetting(id);
    return { name: field?.label, hint: field?.hint, choices: field?.choices, ...config, id, value, kind: typeof value };
  });
  const content = renderSandboxTemplate("settings", { settings });
  const answer = await DialogV2.input({
    id: "settings-config",
    window: { title: "System settings" },
    content,
    ok: { label: "Save" },
  });
  const values = asData(answer);
  const changed = settings.filter(({ id, value }) => id in values && String(values[id]) !== String(value));
  for (const { id } of changed) await writeSetting(id, values[id]);
  if (changed.some(({ requiresReload }) => requiresReload)) location.reload();
}

export function drawSettingsPanel(): void {
  const menus = [...registeredMenus].filter(([, { restricted }]) => !restricted || currentUser().isGM);
  setHTMLIfChanged(
    requireElement("#settings"),
    renderSandboxTemplate("settings-panel", { menus: menus.map(([id, { label }]) => ({ id, label })) }),
  );
}

export function startSettingsPanel(): void {
  onCommand(requireElement("#settings"), {
    settings: editSettings,
    menu: ({ dataset }) => {
      const Menu = registeredMenus.get(dataset.menu ?? "")?.type;
      return Menu && new Menu().render({ force: true });
    },
  });
}
