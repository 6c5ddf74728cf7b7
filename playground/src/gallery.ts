import { byId, make } from "./dom";
import { Lab } from "./lab";
import { type WorldFile, companions, summaryOf, titleOf, worldFiles } from "./library";
import { drawThumbnail } from "./thumbnail";
import type { Workshop } from "./workshop";

const shelves = ["Your files", "Scenarios", "Behaviours"] as const;

export function mountGallery(workshop: Workshop): void {
  const dialog = byId("gallery") as HTMLDialogElement;
  const pictures = new Map<string, HTMLCanvasElement>();
  // A lab of its own, so that the run that is playing is left alone.
  let painter: Promise<Lab> | undefined;

  const pictureOf = (file: WorldFile) => {
    const known = pictures.get(file.id + file.original);
    if (known) return known;
    const canvas = make("canvas", { width: 440, height: 260 });
    pictures.set(file.id + file.original, canvas);
    painter = (painter ?? Lab.load()).then(async (lab) => {
      await new Promise((resume) => setTimeout(resume));
      try {
        for (const { name, original } of companions()) lab.putFile(name, original);
        drawThumbnail(canvas, file, lab);
      } catch {
        // A broken file has no picture, and says why when it is opened.
      }
      return lab;
    });
    return canvas;
  };

  const cardOf = (file: WorldFile) => {
    const card = make(
      "button",
      {},
      pictureOf(file),
      make("b", {}, titleOf(file)),
      make("span", {}, summaryOf(file)),
    );
    card.setAttribute("aria-current", String(file.id === workshop.file.id));
    card.onclick = () => {
      dialog.close();
      workshop.open(file);
      byId("overlay").focus({ preventScroll: true });
    };
    return card;
  };

  byId("choose").onclick = () => {
    const all = shelves.flatMap((name) => {
      const files = worldFiles().filter(({ shelf }) => shelf === name);
      return files.length > 0 ? [make("h2", {}, name), ...files.map(cardOf)] : [];
    });
    byId("shelves").replaceChildren(...all);
    dialog.showModal();
  };
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
}
