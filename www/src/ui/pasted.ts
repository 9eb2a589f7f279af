/** A field that only this site's links have, however a mail filter has spelt it. */
const OUR_LINK = /(#|23|\*)(v|b|d|set|handin)(=|%(25)*3D|-3D)/i;

/**
 * The text of a paste or a drop. A chat or a mail may show one of our links under a title, or shortened; its address
 * is then only in the HTML, and takes the label's place.
 */
export function textIn(data: DataTransfer | null): string {
  const [plain = "", html = ""] = ["text/plain", "text/html"].map((type) => data?.getData(type));
  if (!OUR_LINK.test(html)) return plain;
  // Only the links are parsed, since the page's security policy would complain of every style.
  const anchors =
    html
      .match(/<a\s.*?<\/a>/gis)
      ?.join("")
      .replace(/\sstyle=/gi, " data-style=") ?? "";
  let [done, rest, unplaced] = ["", plain, ""];
  for (const anchor of new DOMParser().parseFromString(anchors, "text/html").querySelectorAll("a")) {
    const [address, label] = [anchor.getAttribute("href") ?? "", anchor.textContent.trim()];
    if (!OUR_LINK.test(address) || plain.includes(address)) continue;
    const found = label && new RegExp(`(?<![\\w-])${label.replace(/\W/g, "\\$&")}(?![\\w-])`).exec(rest);
    if (found)
      [done, rest] = [`${done}${rest.slice(0, found.index)}${address} `, rest.slice(found.index + label.length)];
    else unplaced += `\n${address}`;
  }
  return done + rest + unplaced;
}
