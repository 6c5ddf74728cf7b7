// Fills in the page, and answers its controls.
import { Card } from "./card";
import { chartOf } from "./chart";
import { bots, look, metricsIn, runs, summary } from "./data";
import { find } from "./dom";
import { timeOf, titleOf } from "./format";
import { firstSeedOf, meansOf, type Step } from "./series";
import { loadPictures } from "./stage";
import { tableOf } from "./table";
import { highestIn } from "./timeline";

const metric = find("metric", HTMLSelectElement);
const plotted = find("plotted", HTMLSelectElement);
const seeds = find("seeds", HTMLSelectElement);
const bot = find("bot", HTMLSelectElement);
const time = find("time", HTMLInputElement);
const play = find("play", HTMLButtonElement);

let cards: Card[] = [];
let animation: number | undefined;

function drawMoment(): void {
  const seconds = time.valueAsNumber;
  find("clock", HTMLOutputElement).value = timeOf(seconds, Number(time.max), 1);
  for (const card of cards) {
    card.showMoment(seconds);
  }
}

function seek(seconds: number): void {
  time.valueAsNumber = seconds;
  drawMoment();
}

function showResults(): void {
  const chart = find("chart", HTMLElement);
  chart.replaceChildren(chartOf(metric.value, chart.clientWidth));
  find("table", HTMLElement).replaceChildren(
    tableOf(metric.value, bot.value, (chosen) => {
      bot.value = chosen;
      showBot();
    }),
  );
}

function showOverTime(): void {
  const stepsOf = ({ result, pairing }: Card, name: string): Step[] =>
    seeds.value === "first" ? firstSeedOf(result, pairing, name) : meansOf(result, name);
  const plots = cards.map((card) => ({
    card,
    taken: stepsOf(card, plotted.value),
    asked: plotted.value === "hits_per_minute" ? stepsOf(card, "asked_per_minute") : [],
  }));
  const steps = plots.flatMap(({ taken, asked }) => [...taken, ...asked]);
  const highest = highestIn(plots);
  const seconds = steps.reduce((latest, { to }) => Math.max(latest, to), Number(time.max));
  for (const { card, taken, asked } of plots) {
    card.plot({ metric: plotted.value, taken, asked, highest, seconds }, seek);
  }
  drawMoment();
}

function showBot(): void {
  cards = summary.results.flatMap((result, index) => {
    const pairing = runs.pairings[index];
    const scenery = pairing && runs.stages[pairing.stage];
    return result.bot === bot.value && pairing && scenery ? [new Card(result, pairing, scenery)] : [];
  });
  find("cards", HTMLElement).replaceChildren(...cards.map((card) => card.element));
  time.max = String(Math.max(...cards.map(({ replay }) => replay.seconds)));
  showResults();
  showOverTime();
}

function advance(now: number, before: number): void {
  const speed = Number(find("speed", HTMLSelectElement).value);
  const next = time.valueAsNumber + (Math.min(now - before, 100) / 1000) * speed;
  seek(next > Number(time.max) ? 0 : next);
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

function offer(select: HTMLSelectElement, metrics: string[]): void {
  select.append(...metrics.map((name) => new Option(titleOf(name), name)));
  select.value =
    [look.metric, "hits_per_minute"].find((name) => metrics.includes(name)) ?? metrics[0] ?? "";
}

function fillControls(): void {
  const overTime = metricsIn(summary.results.flatMap((result) => result.over_time));
  offer(metric, [...new Set([...metricsIn(summary.results), look.metric])]);
  offer(plotted, overTime);
  find("plotting", HTMLElement).hidden = overTime.length === 0;
  bot.append(...bots.map((name) => new Option(name, name, false, name === "circle")));
  const [count, first] = [String(summary.seeds), String(summary.first_seed)];
  seeds.append(new Option(`mean of ${count} seeds`, "all"), new Option(`seed ${first}`, "first"));
  seeds.hidden = summary.seeds === 1;
  find("method", HTMLElement).textContent =
    summary.seeds > 1
      ? `The mean of ${count} seeds from ${first}, with its 95% interval. Pick a row to watch it.`
      : `Seed ${first}. Pick a row to watch it.`;
  const hasMarks = summary.results.some(({ waves, phases }) => waves.length + phases.length > 0);
  find("marks", HTMLElement).textContent =
    (hasMarks && summary.seeds > 1 ? `The marks below a chart are seed ${first}'s. ` : "") +
    "Pick a moment to watch it.";
}

function start(): void {
  // The charts are drawn to their widths, which they have only once they are shown.
  document.querySelector("main")?.removeAttribute("hidden");
  fillControls();
  metric.addEventListener("change", showResults);
  plotted.addEventListener("change", showOverTime);
  seeds.addEventListener("change", showOverTime);
  bot.addEventListener("change", showBot);
  time.addEventListener("input", drawMoment);
  play.addEventListener("click", togglePlaying);
  window.addEventListener("resize", () => {
    showResults();
    showOverTime();
  });
  showBot();
  // The first frame shows only where they spawned.
  seek(Number(time.max) / 4);
}

void loadPictures(runs.stages).then(start);
