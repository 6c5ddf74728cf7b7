// The colours of the command's pictures.
export const colours = {
  page: "#0d1017",
  wall: "#48546e",
  seeThrough: "#7896ff66",
  hazard: "#f0781e66",
  player: "#56e2ff",
  lure: "#7ee787",
  blast: "#f0781e",
  hit: "#ffe26e",
  uncounted: "#929db4",
  interval: "#56e2ff30",
  warmUp: "#929db438",
};

export const phaseColours: Record<string, string> = {
  build_up: "#8a6420",
  peak: "#c2382f",
  fade: "#6d4d94",
  relax: "#24604f",
};
