import { attachmentsOf, loadAttachments } from "./attachments";
import { attemptLater, byId, iconButton, make } from "./dom";
import { Lab } from "./lab";
import {
  type WorldFile,
  companionsOf,
  removeYours,
  summaryOf,
  titleOf,
  worldFiles,
} from "./library";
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
      // Drawing holds up the game, so the rest wait until the gallery is next opened.
      if (!dialog.open) {
        pictures.delete(file.id + file.original);
        return lab;
      }
      try {
        lab.setFiles(companionsOf(attachmentsOf(file.id)));
        lab.putFile(file.name, file.original);
        drawThumbnail(canvas, file.name, lab);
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
      { className: "scenario" },
      pictureOf(file),
      make("b", {}, titleOf(file)),
      make("span", {}, summaryOf(file.original)),
    );
    const isOpen = file.id === workshop.file.id;
    card.setAttribute("aria-current", String(isOpen));
    card.onclick = () => {
      dialog.close();
      workshop.open(file);
      byId("overlay").focus({ preventScroll: true });
    };
    const remover = iconButton("close", `Remove ${file.name}`, () => {
      if (!confirm(`Remove ${file.name} and your edits to it from this browser?`)) return;
      removeYours(file);
      fill();
    });
    return make("div", {}, card, ...(file.shelf === "Your files" && !isOpen ? [remover] : []));
  };

  const fill = () => {
    const all = shelves.flatMap((name) => {
      const files = worldFiles().filter(({ shelf }) => shelf === name);
      return files.length > 0 ? [make("h2", {}, name), ...files.map(cardOf)] : [];
    });
    byId("shelves").replaceChildren(...all);
  };

  // Another tab may have added files.
  byId("choose").onclick = () => {
    attemptLater(
      loadAttachments().then(() => {
        dialog.showModal();
        fill();
      }),
    );
  };
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
}
