// A length that is declared with @property is worked out once, where it is set, and not again for
// each peg that uses it. That draws a long game three times as fast. But WebKit applies the page's
// zoom to such a length twice, so they go undeclared for as long as it does.

(() => {
  const declare = (name) =>
    `@property --${name} { syntax: "<length>"; inherits: true; initial-value: 0px }`;
  const names = ["unit", "touch", "left", "right", "cell", "row", "peg", "pip"];
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(names.map(declare).join(""));
  document.adoptedStyleSheets.push(sheet);

  function followZoom() {
    const { flexBasis } = getComputedStyle(document.head); // See static/styles/sizes.css.
    sheet.disabled = Math.round(Number.parseFloat(flexBasis)) !== 100;
  }
  followZoom();
  addEventListener("resize", followZoom);
})();
