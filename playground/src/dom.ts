// Building the page. Text from a file only ever goes in as text.
import * as lucide from "lucide";

const icons = {
  gallery: lucide.LayoutGrid,
  open: lucide.FolderOpen,
  download: lucide.Download,
  link: lucide.Link,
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

export function makeSvg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** For what is set on every frame: the page is laid out again only if the text is new. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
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
  // As a popover, it shows over a dialog too.
  box.togglePopover(false);
  box.togglePopover(true);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => box.togglePopover(false), 3000 + 50 * shown.length);
}

/** For when what it said no longer holds. */
export function clearToast(): void {
  if (toasts.size === 0) byId("toast").togglePopover(false);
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

/** Says why an action failed. */
export function attemptLater(action: Promise<unknown>): void {
  action.catch((error: unknown) => {
    toast(messageOf(error));
  });
}

/** Resolves once the page has had the chance to show a change, before some long work. */
export function breathe(): Promise<void> {
  return new Promise((resume) => setTimeout(resume, 20));
}

export function download(name: string, contents: string | Uint8Array): void {
  const href = URL.createObjectURL(
    new Blob([contents as BlobPart], { type: "application/octet-stream" }),
  );
  make("a", { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
