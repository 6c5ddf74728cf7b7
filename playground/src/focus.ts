// Whether a control has the focus for use by the keyboard, or only because it was clicked.

let isTabbing = false;

addEventListener("pointerdown", () => (isTabbing = false), true);
addEventListener("keydown", ({ key }) => (isTabbing ||= key === "Tab"), true);

export function usesKeyboard(): boolean {
  return isTabbing;
}

/** Replaces a panel's controls. A slider that the keyboard was using stays in focus. */
export function refill(panel: HTMLElement, ...children: (HTMLElement | SVGElement)[]): void {
  const sliders = () => [...panel.querySelectorAll<HTMLElement>("[type=range]")];
  const used = sliders().findIndex((any) => any === document.activeElement && isTabbing);
  panel.replaceChildren(...children);
  sliders()[used]?.focus();
}
