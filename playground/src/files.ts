// Files coming in, by a drop or the picker, and going out.
import { byId, download, messageOf, toast } from "./dom";
import { addYours, companions, isCompanion } from "./library";
import type { Workshop } from "./workshop";

const MOST_BYTES = 64 * 2 ** 20;
const drawnLevels = /\.(tmx|tmj|json|ldtk|ldtkl)$/i;

/** In UTF-8, with its own line ends. */
async function textOf(file: File, { lab }: Workshop): Promise<string> {
  if (drawnLevels.test(file.name)) {
    throw new Error(
      `${file.name}: first make world text of it, with beset level FILE --export walls.toml`,
    );
  }
  if (file.size > MOST_BYTES) throw new Error(`${file.name}: a file has a limit of 64 MiB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  lab.putFile(file.name, bytes);
  let text = lab.decoded(file.name);
  try {
    if (!isCompanion(file.name)) text = lab.furnished(file.name);
  } catch {
    // A broken file opens too, so that it can be mended here.
  }
  return lab.savedLike(bytes, text);
}

async function take(dropped: File[], workshop: Workshop): Promise<void> {
  const texts = await Promise.all(dropped.map((file) => textOf(file, workshop)));
  const files = dropped.map(({ name }, index) => addYours(name, texts[index] ?? ""));
  const world = files.find(({ name }) => !isCompanion(name));
  if (!world && !files.some(({ name }) => workshop.editor.text.includes(name))) {
    toast(
      "That is kept for a world file to name. To play a level alone, drop what beset level FILE --export writes.",
    );
    return;
  }
  workshop.open(world ?? workshop.file);
  if (world && workshop.editor.text !== world.original) {
    toast("This has your earlier edits. Reset, under File, drops them.");
  }
}

/** A broken file is given too, so that no work is held back, but with a warning. */
function give(workshop: Workshop): void {
  workshop.applyTyping();
  const { lab, file } = workshop;
  const { text } = workshop.editor;
  download(file.name, lab.savedLike(file.asSaved, text));
  try {
    lab.putFile(file.name, text);
    lab.check(file.name, "full");
  } catch (error) {
    toast(`This download has an error, so the beset command will refuse it.\n${messageOf(error)}`);
  }
  const named = new Map(companions().map(({ name, asSaved }) => [name, asSaved]));
  for (const [name, asSaved] of named) {
    if (text.includes(name)) download(name, asSaved);
    if (text.includes(`/${name}`) || text.includes(`\\${name}`))
      toast(
        `Move ${name} into the folder that ${file.name} names, or the beset command will not find it.`,
      );
  }
}

export function mountFiles(workshop: Workshop): void {
  const picker = byId("picker") as HTMLInputElement;
  const zone = byId("drop-zone");
  const takeAll = (files: FileList | null | undefined) => {
    take([...(files ?? [])], workshop).catch((error: unknown) => {
      toast(messageOf(error));
    });
  };
  byId("open").onclick = picker.click.bind(picker);
  picker.onchange = () => {
    takeAll(picker.files);
    picker.value = "";
  };
  // Before the editor, which would paste the file in.
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    zone.hidden = event.type !== "dragover";
    if (event.type === "drop") takeAll(event.dataTransfer.files);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const)
    addEventListener(type, onDrag, true);

  byId("reset").onclick = () => {
    workshop.replace(workshop.file.original);
  };
  byId("download").onclick = () => {
    give(workshop);
  };
}
