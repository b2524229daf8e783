// Lets Back close a dialog. A second history entry for the same address gives Back something to
// undo. A dialog that closes in another way leaves that entry in place, because going back is
// asynchronous and would race with whatever the player does next. Back then passes over it.

export type Entry = { state: Record<string, unknown> | null; address: string };

export type Surroundings = {
  current(): Entry;
  push(entry: Entry): void;
  replace(entry: Entry): void;
  back(): void;
  openDialogs(): number;
  closeTopDialog(): void;
};

/** Both entries have the same `pair` in their state, and the later one is `spare`. */
export class BackButton {
  private readonly page: Surroundings;
  /** The entry that the page was on before Back was pressed. */
  private last: Entry;

  constructor(page: Surroundings) {
    this.page = page;
    this.last = page.current();
  }

  /** Call this after the page has rewritten its address. */
  noteAddress() {
    this.last = this.page.current();
  }

  /** Call this whenever a dialog has opened or closed. */
  followDialogs() {
    const { state, address } = this.page.current();
    if (!this.page.openDialogs() || state?.spare) return;
    const pair = Math.random();
    this.page.replace({ state: { ...state, pair }, address });
    this.page.push({ state: { ...state, pair, spare: true }, address });
    this.noteAddress();
  }

  /** Call this on `popstate`. Returns whether it was only a step to or from the spare entry. */
  traversed() {
    const [from, to] = [this.last, this.page.current()];
    const withinPair = from.state?.pair !== undefined && from.state.pair === to.state?.pair;
    const spare = Boolean(to.state?.spare);
    // Another game may have begun since the two entries were made, so the other's address is stale.
    if (withinPair) this.page.replace({ ...from, state: { ...from.state, spare } });
    this.noteAddress();
    if (!withinPair || spare) return withinPair;
    if (this.page.openDialogs()) this.page.closeTopDialog();
    else this.page.back();
    return true;
  }
}
