// Building the page. Text from a file only ever goes in as text.
import * as lucide from "lucide";

const icons = {
  gallery: lucide.LayoutGrid,
  open: lucide.FolderOpen,
  download: lucide.Download,
  lure: lucide.Cherry,
  shoot: lucide.Crosshair,
  restart: lucide.RotateCcw,
  back: lucide.Rewind,
  pause: lucide.Pause,
  play: lucide.Play,
  step: lucide.StepForward,
  record: lucide.Circle,
  close: lucide.X,
  pointer: lucide.MousePointer2,
  box: lucide.Square,
  circle: lucide.Circle,
  line: lucide.Spline,
  undo: lucide.Undo2,
  zoomIn: lucide.ZoomIn,
  zoomOut: lucide.ZoomOut,
};
export type IconName = keyof typeof icons;

export function icon(name: IconName): SVGElement {
  return lucide.createElement(icons[name], { "aria-hidden": "true" });
}

export function fillIcons(): void {
  for (const holder of document.querySelectorAll<HTMLElement>("[data-icon]")) {
    holder.prepend(icon(holder.dataset.icon as IconName));
  }
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function iconButton(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  const button = make("button", { title: label, onclick }, icon(name));
  button.setAttribute("aria-label", label);
  return button;
}

export function press(button: Element, isPressed: boolean): void {
  button.setAttribute("aria-pressed", String(isPressed));
}

export function dot(colour: string): HTMLElement {
  const mark = make("i", { className: "dot" });
  mark.style.background = colour;
  return mark;
}

/** Colours a slider's track up to its thumb. */
export function fillTrack(slider: HTMLInputElement): void {
  const share =
    (slider.valueAsNumber - Number(slider.min)) / (Number(slider.max) - Number(slider.min));
  slider.style.setProperty("--filled", `${String(100 * (share || 0))}%`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

let toastTimer = 0;
const toasts = new Set<string>();

/** All the messages that one action gives are shown together. */
export function toast(message: string): void {
  const shown = [...toasts.add(message)].join("\n");
  queueMicrotask(toasts.clear.bind(toasts));
  const box = byId("toast");
  box.textContent = shown;
  box.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (box.hidden = true), 3000 + 50 * shown.length);
}

/** Says why an action failed, and returns whether it succeeded. */
export function attempt(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    toast(messageOf(error));
    return false;
  }
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
