// The colours of the command's pictures.
export const colours = {
  page: "#0d1017",
  wall: "#48546e",
  seeThrough: "#7896ff66",
  hazard: "#f0781e66",
  player: "#56e2ff",
  lure: "#7ee787",
  hit: "#ffe26e",
};
