// Writing a game: its text, with its problems and its rules in words as one types.

import { get, postWithKey } from "./api.js";
import { button, card, counted, dialog, download, field, fill, form, h, problem, select } from "./dom.js";
import { numberedText } from "./editor_lines.js";
import { verifier } from "./editor_verify.js";
import { draft } from "./memory.js";
import { rules } from "./rules.js";
import { setup } from "./setup.js";

const PAUSE_MILLISECONDS = 350;
const KINDS = { error: "Error", failure: "Failed example", warning: "Warning", unexercised: "Untested rule" };

const starterText = async (name) => (await get(`/starters/${encodeURIComponent(name)}`)).game_text;

// There is one editor, so a visit to a counterexample loses neither the verdicts nor any unsaved text.
let editor = null;

export async function editorView() {
  const [starters, first] = editor ? [] : await Promise.all([get("/starters"), starterText("new")]);
  editor ??= new Editor(starters, first);
  editor.checkSoon();
  return editor.element;
}

class Editor {
  saved = draft("game");
  isSaved = true;
  // Text that came from a starter or a file, so that nothing is lost if it is replaced.
  original = "";
  // The last text that was checked, with a promise of its game. That is null if it does not load.
  checked = null;
  pause = null;
  // Once the dialog for the key has been closed, typing does not bring it back.
  lacksKey = false;
  fileName = "game.pl";

  text = numberedText("The game's facts", () => this.edited());
  trouble = h("div");
  status = h("p", { class: "verdict", role: "status", tabindex: -1 });
  problems = h("ul", { class: "faults", "aria-label": "Problems" });
  rules = h("div");
  verifier = verifier(() => this.loaded());

  constructor(starters, first) {
    this.starters = starters;
    this.original = first;
    this.text.write(this.saved.read() ?? first);
    const chooser = h("input", { type: "file", hidden: true, change: () => this.attempt(() => this.open(chooser)) });
    this.element = h("div", { class: "editor" },
      h("div", { class: "titlebar" },
        h("h1", {}, "Write a game"),
        h("div", { class: "row" },
          button("New", () => this.chooseStarter()),
          button("Open", () => chooser.click()), chooser,
          button("Download", () => this.download()),
          button("Verify", () => this.verifier.run()),
          button("Play", () => this.attempt(() => this.play()), { class: "primary" }))),
      this.trouble,
      h("div", { class: "columns" },
        this.text.element,
        h("div", { class: "answers" },
          card("Problems", this.status, this.problems), this.verifier.element, card("The rules", this.rules))));
    addEventListener("storage", () => this.followOtherWindows());
    addEventListener("beforeunload", (event) => this.isSaved || event.preventDefault());
  }

  async attempt(action) {
    this.showTrouble();
    await action().catch((error) => this.showTrouble(error));
  }

  showTrouble(error) {
    const unsaved = "This browser cannot store the text, so a reload would lose it. Download it.";
    fill(this.trouble, !this.isSaved && problem(new Error(unsaved)), error && problem(error));
  }

  edited() {
    const wasSaved = this.isSaved;
    this.isSaved = this.saved.write(this.text.read());
    if (this.isSaved || wasSaved) this.showTrouble();
    this.changed();
  }

  // All windows show the one draft, so that typing in an old one cannot overwrite newer work.
  followOtherWindows() {
    const text = this.saved.read();
    if (!this.isSaved || text === null || text === this.text.read()) return;
    this.text.write(text);
    this.changed();
  }

  // The old rules are hidden and not removed, so that the reader keeps their place.
  changed() {
    if (this.checked) this.checked.text = null;
    this.text.mark([]);
    this.rules.classList.add("stale");
    this.verifier.clear();
    fill(this.problems);
    this.checkSoon();
  }

  checkSoon() {
    clearTimeout(this.pause);
    if (this.lacksKey || this.checked?.text === this.text.read()) return;
    fill(this.status, "Checking…");
    this.pause = setTimeout(() => this.element.isConnected && this.check().catch(() => {}), PAUSE_MILLISECONDS);
  }

  // A check waits for the one before it, and is dropped as soon as the text changes.
  check() {
    const text = this.text.read();
    if (this.checked?.text === text) return this.checked.game;
    const before = this.checked?.game.catch(() => {});
    const checked = { text };
    const isCurrent = () => checked.text !== null;
    const ask = async (path) => isCurrent() && postWithKey(path, { game_text: text });
    const run = async () => {
      await before;
      const report = await ask("/lint");
      this.lacksKey &&= !report;
      if (isCurrent()) this.showReport(report);
      const game = report.loads ? await ask("/describe") : null;
      if (!isCurrent()) return null;
      this.showRules(game);
      return game;
    };
    checked.game = run().catch((error) => {
      this.lacksKey = error.status === 401;
      if (isCurrent() || this.lacksKey) this.showUnchecked(error);
      checked.text = null;
      throw error;
    });
    this.checked = checked;
    return checked.game;
  }

  // The present text, with its game.
  async loaded() {
    const text = this.text.read();
    const [checking, { checked }] = [this.check(), this];
    const game = await checking;
    if (checked.text === null) return this.loaded();
    if (!game) throw new Error("The game does not load. Mend its errors first.");
    return { text, game };
  }

  showUnchecked(error) {
    const why = error.status === 401 ? "This service needs its key." : error.message;
    const again = () => {
      fill(this.status, "Checking…").focus();
      this.check().catch(() => {});
    };
    fill(this.status, `Whether the game has problems is unknown. ${why} `, button("Check again", again));
  }

  showReport({ file, loads, examples, problems }) {
    const count = problems.length > 0 ? counted(problems.length, "problem") : "No problems";
    fill(this.status, loads ? `${count}. ${counted(examples, "example")} played.` : `${count}, so the game does not load.`);
    const isPlaced = (each) => each.file === file && each.line !== null;
    const item = (each) => {
      const place = isPlaced(each) ? `, line ${each.line}` : each.file === file ? "" : ` in ${each.file}:${each.line}`;
      const content = [h("strong", {}, KINDS[each.kind], place, ":"), " ", each.message];
      return h("li", { class: each.kind }, isPlaced(each) ? button(content, () => this.text.goTo(each.line)) : content);
    };
    fill(this.problems, problems.map(item));
    this.text.mark(problems.filter(isPlaced).map(({ line, kind }) => [line, kind]));
  }

  showRules(game) {
    this.rules.classList.remove("stale");
    if (!game) return fill(this.rules, h("p", { class: "muted" }, "They appear here once the game loads."));
    this.fileName = `${game.name}.pl`;
    this.verifier.offer(game);
    fill(this.rules, h("p", {}, h("strong", {}, game.title)), h("p", {}, game.about), rules(game, true));
  }

  async play() {
    const { text, game } = await this.loaded();
    if (this.element.isConnected && !document.querySelector("dialog")) dialog(`Play ${game.title}`, setup({ game_text: text }, game));
  }

  download() {
    download(this.fileName, this.text.read());
  }

  chooseStarter() {
    const [first, ...shipped] = Object.entries(this.starters.titles);
    const menu = select([first, ["", "A blank page"], ...shipped.map(([name, title]) => [name, `${name}: ${title}`])]);
    const outcome = h("div");
    const start = async () => {
      const text = menu.value && (await starterText(menu.value));
      if (!box.open) return;
      box.close();
      this.replace(text);
    };
    const box = dialog("A new game", form(start, outcome, [field("Start from", menu), outcome, h("button", { class: "primary" }, "Start")]));
    menu.focus();
  }

  async open(chooser) {
    const [file] = chooser.files;
    chooser.value = "";
    if (!file) return;
    const most = this.starters.most_bytes;
    if (file.size > most) throw new Error(`${file.name} is larger than the limit of ${counted(most, "byte")} for a game.`);
    const bytes = await file.arrayBuffer();
    let text;
    try {
      text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      throw new Error(`${file.name} is not text in UTF-8. Save it as that, and open it again.`);
    }
    this.replace(text);
  }

  replace(text) {
    const write = () => {
      this.text.write(text);
      this.original = this.text.read();
      this.fileName = "game.pl";
      this.text.element.scrollTop = 0;
      this.edited();
    };
    if ([this.original.trim(), ""].includes(this.text.read().trim())) return write();
    const closing = (label, ...actions) => button(label, () => [() => box.close(), ...actions].forEach((each) => each()));
    const box = dialog("Replace your text?",
      h("p", {}, "The editor keeps one game, so what is in it now would be gone."),
      h("div", { class: "row" },
        closing("Keep it"), closing("Download it, then replace it", () => this.download(), write), closing("Replace it", write)));
  }
}
