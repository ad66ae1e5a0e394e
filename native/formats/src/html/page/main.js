// Puts the page together.
import { changedSection, suppressedSection } from "./change.js";
import { button, html, refill } from "./dom.js";
import { followHistory } from "./history.js";
import { overview } from "./model.js";
import { offenderSections } from "./offenders.js";
import { methodPanel } from "./panel.js";
import { plotSection } from "./plot.js";
import { problemsSection, runSection, verdictSection, warningsSection } from "./summary.js";
import { tableSection } from "./table.js";
import { treemapSection } from "./treemap.js";

function themeSwitch() {
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  const label = () => (dark ? "Light theme" : "Dark theme");
  const toggle = () => {
    dark = !dark;
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
    refill(element, label());
  };
  const element = button({ class: "theme" }, toggle, label());
  return element;
}

const { mutcrap, pit, jacoco } = overview.versions;
const versions = [`mutcrap ${mutcrap}`, pit && `PIT ${pit}`, jacoco && `JaCoCo ${jacoco}`].filter(Boolean);
const formula = "score = C² × (1 − MS)³ + C, from a method's complexity C and the share MS of its mutants detected";
const [urgentList, ...furtherLists] = offenderSections();

document.getElementById("plain")?.remove();
document.body.prepend(
  html("header", { class: "top" }, html("b", {}, "mutcrap"), html("span", { class: "muted" }, formula), themeSwitch()),
  html(
    "main",
    {},
    verdictSection(),
    problemsSection(),
    suppressedSection(),
    changedSection(),
    html("div", { class: "pair" }, urgentList, plotSection()),
    html("div", { class: "pair" }, furtherLists),
    treemapSection(),
    warningsSection(),
    tableSection(),
    runSection(),
  ),
  html("footer", { class: "muted" }, versions.join(" · ")),
  methodPanel(),
);
followHistory();
