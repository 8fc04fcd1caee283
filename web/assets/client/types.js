// The shapes that the module's parts share. openapi.yaml has every field of the edge's answers.

/**
 * @typedef {"preparing" | "upcoming" | "open" | "all_held" | "sold_out" | "paused" | "ended" | "no_such_sale"} Status
 * @typedef {{ id: string, title?: string, price: number, imageUrl?: string }} Item
 * @typedef {{ quantity: number, price: number, items?: { id: string, title?: string, quantity: number }[] }} Goods
 * @typedef {{ code: string, item?: string, free?: number }} Shortage
 * @typedef {{ length: number, admitted: number, free: number, held: number, perMinute?: number }} Line
 */

/**
 * @typedef {object} Product
 * @property {string} id
 * @property {number} edition
 * @property {string} mode
 * @property {number} price In minor units
 * @property {number} maxPerBuyer
 * @property {Item[]} [items]
 * @property {string} [loginUrl]
 * @property {string} [title]
 * @property {string} [imageUrl]
 * @property {number} [listPrice]
 * @property {string} [currency]
 * @property {number} [currencyDigits]
 */

/**
 * @typedef {object} SaleStatus
 * @property {Status} [status]
 * @property {number} [edition]
 * @property {string} [startsAt]
 * @property {string} [endsAt]
 * @property {Line} [line]
 * @property {number} [pollSeconds]
 * @property {{ id: string, status: string }[]} [items]
 */

/**
 * @typedef {object} OrderFacts
 * @property {string} orderId
 * @property {"held" | "confirmed" | "expired" | "cancelled" | "refunded"} state
 * @property {string} createdAt
 * @property {string} expiresAt
 * @property {string} [orderNumber]
 * @property {string} [checkoutUrl]
 * @property {boolean} [takenBack]
 * @property {string} [replacedBy]
 * @typedef {OrderFacts & Goods} Order
 */

/**
 * @typedef {{ phase: string, seedHash: string, seed?: string, beacon?: string, offered: number, passedOver: number, waiting: number }} Draw
 * @typedef {{ state: string, ticket?: string, rank: number, place?: number, orderId?: string, reason?: string, turnEndsAt?: string, late?: boolean } & Goods} Standing
 */

/**
 * @typedef {object} Answer
 * @property {any} [body]
 * @property {string} [code] Missing for a success, and "offline" when nothing came
 * @property {boolean} [undecided] Whether to ask again
 * @property {number} [retrySeconds]
 */

/**
 * @template T
 * @typedef {T | false | "" | 0 | undefined} Maybe
 */

/**
 * What to show. States, notes and labels are the names in words-en.js.
 * @typedef {{ label: string, url?: string, disabled?: boolean, quiet?: boolean }} Action
 * @typedef {object} View
 * @property {string} state
 * @property {Maybe<string | { code: string }>} [note] With a code, it has the values that its sentence needs
 * @property {Maybe<{ label: string, until: string }>} [clock] A countdown
 * @property {Order} [order]
 * @property {Maybe<Goods>} [goods] What an entry asks for
 * @property {boolean} [picking] Whether the buyer may change their choice
 * @property {Maybe<Action>} [buy] The button for takePart
 * @property {Maybe<Action>} [cancel] The button for giveBack
 * @property {Maybe<Action>} [link] To sign in, or to pay
 * @property {number} [place]
 * @property {number} [rank]
 * @property {Maybe<{ ticket: string, seedHash: string, beacon?: string, rank?: number, isDrawn: boolean }>} [receipt]
 * @property {string} [signInWarning] A note's name, while the token would run out before the opening
 */

export {};
