// This is a plain script in old syntax, so that a browser that could not even read the others can say so.
if (window.CSS && CSS.supports("selector(&:has(a))") && "groupBy" in Map && "toSpliced" in Array.prototype) {
  document.head.appendChild(Object.assign(document.createElement("script"), { type: "module", src: "main.js" }));
} else {
  document.getElementsByClassName("too-old")[0].removeAttribute("hidden");
}
