type Attributes = Record<string, string | number>;

/** Makes any text safe inside an element or attribute. XML has no way to write control characters. */
export const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** An element. Its attributes are escaped here; its children are markup. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Math.round(value * 1000) / 1000 : escaped(value)}"`,
  );
  return `<${name}${written.join("")}${children.length > 0 ? `>${children.join("")}</${name}>` : "/>"}`;
}

export const svgRoot = (attributes: Attributes, title: string, ...children: string[]): string =>
  element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      ...attributes,
      role: "img",
      "font-family": "Helvetica, Arial, sans-serif",
      "text-anchor": "middle",
    },
    element("title", {}, escaped(title)),
    ...children,
  );

/** Text centred on a point. The baseline is placed by hand, as print tools ignore `dominant-baseline`. */
export const centredText = (x: number, y: number, size: number, text: string, attributes: Attributes = {}): string =>
  element("text", { x, y: y + 0.36 * size, "font-size": size, ...attributes }, escaped(text));
