// Fills in the page, and answers its controls.
import { chartOf } from "./chart";
import { bots, colourOf, figure, look, type Result, runs, summary } from "./data";
import { find, html, swatch } from "./dom";
import { extentOf, heatMap } from "./heat";
import { Replay } from "./replay";
import { loadPictures } from "./stage";
import { tableOf } from "./table";

const metric = find("metric", HTMLSelectElement);
const bot = find("bot", HTMLSelectElement);
const time = find("time", HTMLInputElement);
const play = find("play", HTMLButtonElement);

let showing: { replay: Replay; caption: HTMLElement; title: string }[] = [];
let animation: number | undefined;

function view(canvas: HTMLCanvasElement, caption: HTMLElement): HTMLElement {
  return html("figure", "", canvas, caption);
}

function withDamage(kind: string, result: Result): string {
  const damage = result.damage_by_kind[kind]?.mean ?? 0;
  return damage > 0 ? `${kind} (${figure(damage)} damage a run)` : kind;
}

function cardsOf(result: Result, index: number): HTMLElement[] {
  const pairing = runs.pairings[index];
  const scenery = pairing && runs.stages[pairing.stage];
  if (result.bot !== bot.value || !pairing || !scenery) {
    return [];
  }
  const replay = new Replay(pairing.film, scenery);
  const caption = html("figcaption", "");
  const sample = pairing.film.is_sample ? ", with part of the horde" : "";
  showing.push({ replay, caption, title: `Replay of the first seed${sample}` });
  const box = extentOf(scenery, pairing.ticks);
  const hits = pairing.hits.reduce((total, cell) => total + cell[2], 0);
  const key = result.kinds.flatMap((kind, place) => [swatch(colourOf(place)), withDamage(kind, result)]);
  const views = [
    view(replay.stage.canvas, caption),
    view(
      heatMap(scenery, box, pairing.ticks, 190),
      html("figcaption", "", "Where it went after the warm-up, in all seeds"),
    ),
    view(
      heatMap(scenery, box, pairing.hits, 42),
      html("figcaption", "", `Where it took its ${hits.toLocaleString("en")} hits`),
    ),
  ];
  const heading = html("header", "", html("h3", "", result.horde), html("span", "note", ...key));
  return [html("article", "", heading, html("div", "views", ...views))];
}

function drawMoment(): void {
  const seconds = time.valueAsNumber;
  find("clock", HTMLOutputElement).value = `${seconds.toFixed(1)} s`;
  for (const { replay, caption, title } of showing) {
    replay.draw(seconds);
    caption.textContent = `${title}. Hits so far: ${String(replay.hitsBy(seconds))}`;
  }
}

function showResults(): void {
  find("chart", HTMLElement).replaceChildren(chartOf(metric.value));
  find("table", HTMLElement).replaceChildren(
    tableOf(metric.value, bot.value, (chosen) => {
      bot.value = chosen;
      showBot();
    }),
  );
}

function showBot(): void {
  showing = [];
  find("cards", HTMLElement).replaceChildren(...summary.results.flatMap(cardsOf));
  time.max = String(Math.max(...showing.map(({ replay }) => replay.seconds)));
  showResults();
  drawMoment();
}

function advance(now: number, before: number): void {
  const speed = Number(find("speed", HTMLSelectElement).value);
  const next = time.valueAsNumber + (Math.min(now - before, 100) / 1000) * speed;
  time.valueAsNumber = next > Number(time.max) ? 0 : next;
  drawMoment();
  animation = requestAnimationFrame((later) => {
    advance(later, now);
  });
}

function togglePlaying(): void {
  play.textContent = animation === undefined ? "Pause" : "Play";
  if (animation === undefined) {
    advance(performance.now(), performance.now());
  } else {
    cancelAnimationFrame(animation);
    animation = undefined;
  }
}

function start(): void {
  const measured = Object.keys(summary.results[0]?.metrics ?? {}).filter(
    (name) => name === look.metric || summary.results.some((result) => result.metrics[name]),
  );
  metric.append(...measured.map((name) => new Option(name.replace(/_/g, " "), name)));
  metric.value = look.metric;
  bot.append(...bots.map((name) => new Option(name, name, false, name === "circle")));
  find("method", HTMLElement).textContent =
    summary.seeds > 1
      ? `The mean of ${String(summary.seeds)} seeds from ${String(summary.first_seed)}, ` +
        "with its 95% interval. Pick a row to watch it."
      : `Seed ${String(summary.first_seed)}. Pick a row to watch it.`;
  metric.addEventListener("change", showResults);
  bot.addEventListener("change", showBot);
  time.addEventListener("input", drawMoment);
  play.addEventListener("click", togglePlaying);
  showBot();
  // The first frame shows only where they spawned.
  time.valueAsNumber = Number(time.max) / 4;
  drawMoment();
  document.querySelector("main")?.removeAttribute("hidden");
}

void loadPictures(runs.stages).then(start);
