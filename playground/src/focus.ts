// Whether a control has the focus because of a click, or for use by the keyboard.

let clicked: Element | null = null;

addEventListener("pointerdown", ({ target }) => {
  clicked = (target as Element).closest("input, button, select");
});
addEventListener("focusin", ({ target }) => {
  if (target !== clicked) clicked = null;
});

export function wasClicked(control: Element): boolean {
  return control === clicked;
}

/** Replaces a panel's controls. A slider that the keyboard was using stays in focus. */
export function refill(panel: HTMLElement, ...children: HTMLElement[]): void {
  const sliders = () => [...panel.querySelectorAll<HTMLElement>("[type=range]")];
  const used = sliders().findIndex((any) => any === document.activeElement && !wasClicked(any));
  panel.replaceChildren(...children);
  sliders()[used]?.focus();
}
