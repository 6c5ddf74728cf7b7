// The colours of the beset command's pictures.
export const colours = {
  page: "#0d1017",
  floor: "#181d29",
  grid: "#202738",
  ground: "#26372f",
  wall: "#48546e",
  litWall: "#8494b8",
  hazard: "#6b3d22",
  seeThrough: "#364675",
  debris: "#968068",
  text: "#ecf0f7",
  faint: "#929db4",
  player: "#56e2ff",
  lure: "#7ee787",
  hit: "#ffe26e",
};

const kinds =
  "ff685c ffb048 c484ff ff80c4 bedc5a 7896ff 40c8aa cd966e e14696 faebb4 46a55a a5bed7 f0781e 875fe1"
    .split(" ")
    .map((digits) => `#${digits}`);

export const KIND_COLOURS = kinds.length;

export function colourOfKind(kind: number): string {
  return kinds[kind % KIND_COLOURS] ?? colours.text;
}

/** Of the behaviour at that place in a steer list. */
export function colourOfPull(position: number): string {
  return colourOfKind(position + 4);
}
