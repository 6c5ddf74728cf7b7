// A row for each bot and a column for each horde.
import { bots, colourOf, estimateOf, hordes, summary } from "./data";
import { html, swatch } from "./dom";
import { figure, marginOf } from "./format";

function cellOf(horde: string, bot: string, metric: string): HTMLElement {
  const found = estimateOf(horde, bot, metric);
  if (!found) {
    return html("td", "", "-");
  }
  const runs = found.runs < summary.seeds ? ` (${String(found.runs)} of ${String(summary.seeds)})` : "";
  return html("td", "", figure(found.mean), html("small", "", marginOf(found), runs));
}

export function tableOf(metric: string, chosen: string, choose: (bot: string) => void): HTMLElement {
  const titles = hordes.map((horde, index) => html("th", "", swatch(colourOf(index)), horde));
  const rows = bots.map((bot) => {
    const cells = hordes.map((horde) => cellOf(horde, bot, metric));
    const row = html("tr", bot === chosen ? "chosen" : "", html("th", "", bot), ...cells);
    row.addEventListener("click", () => {
      choose(bot);
    });
    return row;
  });
  const head = html("thead", "", html("tr", "", html("th", "", "Bot"), ...titles));
  return html("table", "", head, html("tbody", "", ...rows));
}
