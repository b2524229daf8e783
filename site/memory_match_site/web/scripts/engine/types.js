// The plain data that the engine sends. `view.py` and `review_view.py` are the source of truth.

/**
 * @typedef {object} Face A shape, or text, or a picture with its description as `text`.
 * @property {string} [shape]
 * @property {string} [text]
 * @property {string} [picture]
 * @property {string} [language]
 *
 * @typedef {{state: "down" | "up" | "matched", face?: Face, owner?: number}} Card
 * @typedef {{deck: string, pairs: number, mode: string, level: string}} Kind
 * @typedef {{kind: string, card: number, seen_on: number}} Mistake
 * @typedef {{least: number, most: number, yours: number, perfect: number}} Bar
 * @typedef {{par: number, luck: number, mistakes: number, hints: number}} Parts
 *
 * @typedef {object} Turn
 * @property {number} number
 * @property {[number, number]} cards
 * @property {boolean} matched
 * @property {boolean} hinted
 * @property {number} luck
 * @property {number} mistakes
 * @property {number} projected
 * @property {Mistake[]} slips
 *
 * @typedef {object} Review
 * @property {Parts} parts
 * @property {Parts} tenths
 * @property {string} grade
 * @property {Turn[]} turns
 * @property {number[]} costliest
 * @property {Bar[]} histogram
 * @property {number} as_good_as
 *
 * @typedef {object} Play
 * @property {number} deal
 * @property {number} attempt
 * @property {string} link
 * @property {string} title
 * @property {number} max_pairs
 * @property {number} longest_text
 * @property {boolean} replay
 * @property {boolean} daily
 * @property {string} pause
 * @property {"ready" | "one_up" | "paused" | "over"} phase
 * @property {boolean} locked
 * @property {number | null} wait
 * @property {string} ticket
 * @property {number} moves
 * @property {Card[]} cards
 * @property {number[]} turn_cards
 * @property {number | null} marked
 * @property {number} score
 * @property {number} hints
 * @property {number} player
 * @property {number[]} points
 * @property {{alpha: number, beta: number, left: number} | null} recall
 * @property {{winner: number | null, review: Review | null} | null} result
 *
 * @typedef {Kind & Play} View
 * @typedef {{code: string, facts: Record<string, string | number>}} Refusal
 * @typedef {[operation: "put" | "append" | "delete", key: string, text: string]} Write
 *
 * @typedef {object} Reply
 * @property {View} view
 * @property {any} answer
 * @property {Refusal | null} refusal
 * @property {string[]} troubles
 * @property {Write[]} writes
 */

export {};
