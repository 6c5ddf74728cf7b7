// A labelled row for one setting. Each reports its value as TOML.
import { byId, fillTrack, make, toast } from "./dom";
import type { Gesture } from "./editor";

export interface Label {
  name: string;
  meaning: string;
}

function row({ name, meaning }: Label, ...controls: HTMLElement[]): HTMLElement {
  for (const control of controls) control.setAttribute("aria-label", name);
  return make("div", { className: "row", title: meaning }, make("span", {}, name), ...controls);
}

export function tidy(value: number): string {
  return Number.isFinite(value) ? String(Number(value.toPrecision(4))) : "inf";
}

function textBox(shown: string, report: (value: string) => void): HTMLInputElement {
  const box = make("input", { type: "text", value: shown, placeholder: "auto" });
  box.onchange = () => {
    if (box.value.trim() === "") toast("To go back to the default, delete the setting under File.");
    else report(box.value.replace(/^\s*(-?\d+),(\d{1,2})\s*$/, "$1.$2"));
  };
  // Or the next keys that should run the player would be typed here.
  box.onkeyup = ({ key }) => {
    if (key === "Enter") byId("overlay").focus({ preventScroll: true });
  };
  return box;
}

export interface Scale {
  low: number;
  high: number;
  step: number;
  /** Where the slider is not the value itself. */
  valueAt?: (position: number) => number;
  /** It reports only once it is let go. */
  isCostly?: boolean;
}

/** The box beside the slider takes any value, such as a range or one past the slider's end. */
export function sliderRow(
  label: Label,
  { low, high, step, valueAt = Number, isCostly }: Scale,
  position: number,
  shown: string,
  report: (value: string, gesture?: Gesture) => void,
): HTMLElement {
  const limits = { min: String(low), max: String(high), step: String(step) };
  const slider = make("input", {
    type: "range",
    ...limits,
    value: String(Math.min(position, high)),
  });
  const box = textBox(shown, (value) => {
    if (!isCostly && Number.isFinite(Number(value))) slider.value = value;
    fillTrack(slider);
    report(value);
  });
  fillTrack(slider);
  // A drag is one gesture, and so is a run of key presses.
  let gesture = Symbol();
  slider.onpointerdown = slider.onblur = () => (gesture = Symbol());
  slider.oninput = () => {
    fillTrack(slider);
    box.value = tidy(valueAt(slider.valueAsNumber));
    if (!isCostly) report(box.value, gesture);
  };
  slider.onchange = () => {
    if (isCostly) report(box.value);
  };
  return row(label, slider, box);
}

export function textRow(label: Label, value: string, report: (value: string) => void): HTMLElement {
  return row(label, textBox(value, report));
}

export function flagRow(
  label: Label,
  checked: boolean,
  report: (value: string) => void,
): HTMLElement {
  const box = make("input", { type: "checkbox", checked });
  box.onchange = () => {
    report(String(box.checked));
  };
  return row(label, box);
}

export function menu(
  options: [value: string, text: string][],
  chosen: string,
  report: (value: string) => void,
): HTMLSelectElement {
  const select = make(
    "select",
    {},
    ...options.map(([value, text]) => make("option", { value }, text)),
  );
  select.value = chosen;
  select.onchange = () => {
    report(select.value);
  };
  return select;
}

export function choiceRow(label: Label, ...choices: Parameters<typeof menu>): HTMLElement {
  return row(label, menu(...choices));
}
