import AxeBuilder from "@axe-core/playwright";

const LEAST_TARGET = 44;

/** Whatever is pressed and is too small for a finger. A link within a sentence is excused, as WCAG excuses it. */
function smallTargets(least) {
  const pressed = document.querySelectorAll("a[href], button, input, select, textarea, summary");
  return [...pressed].flatMap((element) => {
    const target = element.matches("[type=checkbox], [type=radio]") ? (element.closest("label") ?? element) : element;
    const { width, height } = target.getBoundingClientRect();
    const inSentence =
      getComputedStyle(element).display === "inline" && element.parentElement.textContent !== element.textContent;
    const small = Math.round(Math.min(width, height)) < least;
    return element.checkVisibility() && small && !inSentence
      ? [`${width}×${height} ${target.outerHTML.slice(0, 90)}`]
      : [];
  });
}

export async function faultsOf(page) {
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return [
    ...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html.slice(0, 90)}`)),
    ...(await page.evaluate(smallTargets, LEAST_TARGET)),
  ];
}
