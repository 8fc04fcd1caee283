openapi: 3.1.0
info:
  title: Flashgate
  version: 0.1.0
  description: >
    Paths under /api are on the buyers' port, and paths under /admin on the operator port. Ids are strings, money is an
    integer in minor units, and times are ISO 8601 with an offset. Any call can also get one of the default problems.
    The admin key may make every operator call. x-roles lists who else may, with reader for the read key; others get 403.
security:
  - adminKey: []
paths:
  /api/sales/{sale}:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      summary: A sale's status and the server's time
      security: []
      responses:
        "200":
          description: The status
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [id, status, startsAt, endsAt, pollSeconds, serverTime]
                properties:
                  id: { type: string }
                  status: { $ref: "#/components/schemas/Status" }
                  startsAt: { $ref: "#/components/schemas/Time" }
                  endsAt: { $ref: "#/components/schemas/Time" }
                  items:
                    type: array
                    description: In a sale with items, until its copy in Redis is removed some days after its end
                    items:
                      type: object
                      additionalProperties: false
                      required: [id, status]
                      properties: { id: { type: string }, status: { $ref: "#/components/schemas/ItemStatus" } }
                  line:
                    description: In a queue
                    type: object
                    additionalProperties: false
                    required: [length, admitted, free, held]
                    properties:
                      length: { type: integer, description: The places taken so far }
                      admitted: { type: integer, description: The ranks up to this one have been given their turn }
                      free: { type: integer }
                      held: { type: integer }
                      perMinute: { type: integer, description: The sale's releasePerMinute }
                  edition: { type: integer, description: "When it is not the product's, that has been corrected: read it again" }
                  pollSeconds: { type: integer, description: How long to wait before asking again. It grows with the crowd. }
                  serverTime: { $ref: "#/components/schemas/Time" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /api/sales/{sale}/product:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      summary: What a page shows of a sale. It is up to half a second old, or 30 s while no backend answers.
      security: []
      responses:
        "200":
          description: The product
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Product" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /api/collections/{collection}:
    parameters:
      - { name: collection, in: path, required: true, schema: { type: string } }
    get:
      summary: A collection's sales by their start, as old as a product. One leaves the list a day after its end.
      security: []
      responses:
        "200":
          description: The list, which is empty if no sale names this collection
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [serverTime, sales]
                properties:
                  serverTime: { $ref: "#/components/schemas/Time" }
                  sales: { type: array, maxItems: 1000, items: { $ref: "#/components/schemas/Card" } }
                  more: { const: true, description: There are later sales than fit }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /api/session:
    post:
      summary: Exchange a token of the shop's identity provider for a buyer's token with the same sub
      security: [providerToken: []]
      responses:
        "200":
          description: The buyer's token
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [token, expiresAt]
                properties: { token: { type: string }, expiresAt: { $ref: "#/components/schemas/Time" } }
        "404": { $ref: "#/components/responses/NotFound", description: No provider is set up }
        default: { $ref: "#/components/responses/Problem" }
  /api/sales/{sale}/orders:
    parameters: [$ref: "#/components/parameters/sale"]
    post:
      summary: Buy all that the query asks for, or nothing. Asking again is always safe.
      description: A buyer with a live order gets that, whatever they ask for. The body must be empty or {}.
      security: [buyerToken: []]
      parameters: &wish
        - name: items
          in: query
          description: Required in a sale with items. A count of 1 may be left out.
          schema: { type: string, examples: ["42:2,43"] }
        - { name: quantity, in: query, description: In a sale without items, schema: { type: integer, minimum: 1, maximum: 20, default: 1 } }
      responses:
        "200": { $ref: "#/components/responses/Win", description: This buyer already has that order }
        "201": { $ref: "#/components/responses/Win", description: "Won, and stored" }
        "202": &pending
          description: Not decided yet, and may still win. Send the same request again.
          headers:
            Retry-After: { required: true, schema: { type: integer } }
          content:
            application/json:
              schema: { const: { code: pending } }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": &notNow
          description: Not now
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
                properties:
                  code: { enum: [not_started, paused, all_held, not_enough, by_draw, not_a_draw, not_your_turn, line_full] }
                  item: &item { type: string, description: The item that is short. Others may be open. }
                  free: { type: integer, description: "With not_enough: how many are free" }
        "410": &gone
          description: Nothing to sell. Added stock reopens a sold-out sale.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
                properties: { code: { enum: [sold_out, ended] }, item: *item }
        default: { $ref: "#/components/responses/Problem" }
  /api/sales/{sale}/orders/mine:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      summary: This buyer's live order in the sale, or else the one that ended last. It never buys.
      security: [buyerToken: []]
      responses:
        "200": { $ref: "#/components/responses/Order" }
        "202": *pending
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /api/orders/{orderId}:
    parameters: [$ref: "#/components/parameters/orderId"]
    get:
      summary: An order, for its owner
      security: [buyerToken: []]
      responses:
        "200": { $ref: "#/components/responses/Order" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /api/orders/{orderId}/cancel:
    parameters: [$ref: "#/components/parameters/orderId"]
    post:
      summary: Give a held order's units back. Repeating it changes nothing.
      security: [buyerToken: []]
      responses:
        "200": { $ref: "#/components/responses/Order" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /api/sales/{sale}/entries:
    parameters: [$ref: "#/components/parameters/sale"]
    post:
      summary: Join a line, enter a draw, or change what a draw's entry asks for. Asking again is always safe.
      description: A line ignores the query. Whoever has spent their place in it, and has no live order, joins again at the back.
      security: [buyerToken: []]
      parameters: *wish
      responses:
        "200":
          description: This buyer had already entered. The entry now asks for what the query says.
          content:
            application/json:
              schema: { const: { state: entered } }
        "201":
          description: "Entered, and stored"
          content:
            application/json:
              schema: { type: object, required: [state, ticket] }
        "202": *pending
        "409": *notNow
        "410": *gone
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /api/sales/{sale}/entries/mine:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      summary: Where this buyer stands. In a line, asking at least every 3 minutes shows that they are still there.
      security: [buyerToken: []]
      responses: &standingAnswers
        "200":
          description: The standing
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Standing", unevaluatedProperties: false }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Give up a place in a line that has opened, so that its turn passes on. Repeating it changes nothing.
      security: [buyerToken: []]
      responses: *standingAnswers
  /api/sales/{sale}/draw:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      summary: All that is public about a draw, up to 2 s old
      security: []
      responses: &drawAnswers
        "200":
          description: The draw
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Draw" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /api/sales/{sale}/draw/tickets.txt:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      summary: Every ticket, sorted, from the close on
      security: []
      responses: &listAnswers
        "200": { description: "One ticket on each line. Where entries can differ, a space and what it asks for follow.", content: { text/plain: {} } }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /api/sales/{sale}/draw/ranking.txt:
    parameters: [$ref: "#/components/parameters/sale"]
    get: { summary: "Every ticket, best rank first", security: [], responses: *listAnswers }
  /api/sales/{sale}/draw/allotment.txt:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      summary: Which ranks got units, in a draw with items or quantities. It grows, and is up to 2 s old.
      security: []
      responses:
        "200": { description: "Steps of a line free UNITS, and then passed RANK and won RANK", content: { text/plain: {} } }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /api/deliveries:
    parameters: &jobPaging
      - $ref: "#/components/parameters/limit"
      - { name: after, in: query, description: The last orderId of the page before, schema: { type: string } }
    get:
      summary: Open jobs, by order id
      security: [courierToken: []]
      responses: &jobPage
        "200":
          description: A page
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Job" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/deliveries/mine:
    parameters: *jobPaging
    get: { summary: The jobs that this courier has taken, security: [courierToken: []], responses: *jobPage }
  /api/deliveries/events:
    get:
      summary: Changes to jobs, as server-sent events
      description: >
        Each event's data is {"jobs": [...]}, or {"refresh": true}, which asks for the lists to be read again and always
        comes first. Events can be lost or out of order: keep each job's highest version, and read the lists now and
        then. The stream ends after 5 minutes.
      security: [courierToken: []]
      responses:
        "200": { description: The stream, content: { text/event-stream: {} } }
        default: { $ref: "#/components/responses/Problem" }
  /api/deliveries/{orderId}/grab:
    parameters: [$ref: "#/components/parameters/orderId"]
    post:
      summary: Take a job. Its one courier gets 200, also on asking again, and the rest 409 taken.
      security: [courierToken: []]
      responses: &jobAnswers
        "200":
          description: The job
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Job" }
        "410": &withdrawn
          description: The order was refunded
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem", properties: { code: { const: withdrawn } } }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /api/deliveries/{orderId}/release:
    parameters: [$ref: "#/components/parameters/orderId"]
    post: { summary: Give a job back, security: [courierToken: []], responses: *jobAnswers }
  /api/deliveries/{orderId}/delivered:
    parameters: [$ref: "#/components/parameters/orderId"]
    post: { summary: Mark a job delivered, security: [courierToken: []], responses: *jobAnswers }
  /admin/sales:
    get:
      x-roles: [reader, support, operator]
      summary: The sales, newest first
      parameters:
        - { name: after, in: query, description: The last sale of the page before, schema: { type: string } }
        - { name: limit, in: query, description: "Without it, all are listed", schema: { type: integer, minimum: 1, maximum: 1000 } }
      responses:
        "200":
          description: The sales
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Sale" } }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
    post:
      x-roles: [operator]
      summary: Create a sale. It is preparing until it can sell.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: &saleFields
                - $ref: "#/components/schemas/FixedFields"
                - $ref: "#/components/schemas/OfferFields"
                - $ref: "#/components/schemas/EditableFields"
              required: [id, title, price, currency, startsAt, endsAt]
              oneOf: [required: [stock], required: [items]]
              unevaluatedProperties: false
      responses:
        "201": { $ref: "#/components/responses/Sale" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/imports:
    post:
      x-roles: [operator]
      summary: Create the sales of a spreadsheet's CSV file, all or none
      description: Up to 10,000 sales and 32 MB. A sale that exists with the same values is left alone, so the call is safe to repeat.
      parameters:
        - { name: zone, in: query, description: "For times without an offset, such as Europe/Berlin", schema: { type: string } }
        - { name: dryRun, in: query, description: Only check and show the sales, schema: { type: boolean, default: false } }
      requestBody: { required: true, content: { text/csv: {} } }
      responses:
        "200":
          description: The file's sales, in its order
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [dryRun, created, unchanged, sales]
                properties:
                  dryRun: { type: boolean }
                  created: { type: integer, description: "In a dry run, how many would be" }
                  unchanged: { type: integer }
                  sales:
                    type: array
                    items:
                      description: With the other fields of a new sale, as they were read, and their defaults
                      type: object
                      required: [line, outcome, id, title, price, currency, stock, startsAt, endsAt]
                      properties:
                        line: { type: integer }
                        outcome: { enum: [new, unchanged] }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      x-roles: [reader, support, operator]
      summary: A sale and its counts
      responses: &saleAnswers
        "200": { $ref: "#/components/responses/Sale" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      x-roles: [operator]
      summary: Change the sent fields. null clears an optional one. The start can move until the sale begins.
      description: After the first order or entry, a change to the offer's fields gets 409 taken_up. New items or stock are prepared again.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: "#/components/schemas/OfferFields", $ref: "#/components/schemas/EditableFields"]
              properties:
                expected:
                  type: object
                  description: >
                    Editable fields with the values that you last read, and null for one that was missing. If any differs
                    now, nothing is changed, and 409 changed_meanwhile names them in fields. One that already has the
                    value that you send is no clash, so the call is safe to repeat. Items' counts and status are ignored.
              unevaluatedProperties: false
      responses: *saleAnswers
    delete:
      x-roles: [operator]
      summary: Delete a sale that never had an order or an entry. Its id is then free.
      responses:
        "204": { description: Deleted }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/pause:
    parameters: [$ref: "#/components/parameters/sale"]
    post: { x-roles: [operator], summary: Stop selling for now. Payments go on., responses: *saleAnswers }
  /admin/sales/{sale}/resume:
    parameters: [$ref: "#/components/parameters/sale"]
    post: { x-roles: [operator], summary: Sell again after a pause, responses: *saleAnswers }
  /admin/sales/{sale}/end:
    parameters: [$ref: "#/components/parameters/sale"]
    post: { x-roles: [operator], summary: End the sale for good. Held orders can still be paid., responses: *saleAnswers }
  /admin/sales/{sale}/extend-holds:
    parameters: [$ref: "#/components/parameters/sale"]
    post:
      x-roles: [operator]
      summary: Let no hold fall due before an instant, at most 30 days away
      description: It also covers holds that begin before then. An earlier instant than the last changes nothing. The answer has extended.
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [until], properties: { until: { $ref: "#/components/schemas/Time" } } }
      responses: *saleAnswers
  /admin/sales/{sale}/shorten-holds:
    parameters: [$ref: "#/components/parameters/sale"]
    post:
      x-roles: [operator]
      summary: End an extension one holdSeconds from now, unless it ends sooner. The answer has shortened.
      responses: *saleAnswers
  /admin/media:
    post:
      x-roles: [operator]
      summary: Store a picture for every edge. The same bytes always get the same address.
      description: PNG, JPEG, WebP, GIF or AVIF, told by its bytes, or 400 with not_a_picture. Above 5 MB (5,242,880 bytes), 413.
      requestBody: { required: true, content: { application/octet-stream: {} } }
      responses:
        "201":
          description: Stored
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [url]
                properties: { url: { type: string, description: "A path under /media/, on both ports, for an imageUrl" } }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/stock:
    parameters:
      - $ref: "#/components/parameters/sale"
      - { name: Idempotency-Key, in: header, required: true, schema: { type: string, maxLength: 255 } }
    post:
      x-roles: [operator]
      summary: Add units, or withdraw up to 100,000 free ones
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [delta]
              properties: { delta: { type: integer }, item: { type: string, description: Required in a sale with items } }
      responses:
        "200": { $ref: "#/components/responses/Sale" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "422": { $ref: "#/components/responses/KeyReused" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/draw:
    parameters: [$ref: "#/components/parameters/sale"]
    get: { x-roles: [reader, support, operator], summary: The draw as it is now, responses: *drawAnswers }
  /admin/sales/{sale}/draw/beacon:
    parameters: [$ref: "#/components/parameters/sale"]
    post:
      x-roles: [operator]
      summary: Give the outside value that the draw named. Repeating it changes nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [value], properties: { value: { type: string, maxLength: 500 } } }
      responses: *drawAnswers
  /admin/sales/{sale}/eligibility:
    parameters: [$ref: "#/components/parameters/sale"]
    put:
      x-roles: [operator]
      summary: Replace the list of buyers who may take part, whole or not at all
      parameters:
        - { name: column, in: query, description: "The heading of the ids' column", schema: { type: string } }
        - $ref: "#/components/parameters/listDryRun"
      requestBody: { required: true, content: { text/csv: {} } }
      responses:
        "200":
          description: What was read
          content:
            application/json:
              schema: { $ref: "#/components/schemas/IdList" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      x-roles: [operator]
      summary: Let everyone take part
      responses:
        "200":
          description: The list is gone
          content:
            application/json:
              schema: { type: object, required: [buyers, repeats] }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/audit:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      x-roles: [reader, support, operator]
      summary: Check the promises against the stored data
      responses:
        "200":
          description: The verdict. A promise is kept when all its breach counts are 0.
          content:
            application/json:
              schema:
                type: object
                required: [ok, saleId, stock, free, held, confirmed, payments, refundsOwed, promises]
                properties:
                  ok: { type: boolean }
                  promises:
                    type: object
                    additionalProperties:
                      type: object
                      required: [ok, promise, breaches]
                      properties:
                        breaches: { type: object, additionalProperties: { type: integer } }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/events:
    parameters: [$ref: "#/components/parameters/sale", $ref: "#/components/parameters/limit"]
    get:
      x-roles: [shop, reader, support, operator]
      summary: The sale's events in commit order, with none missing
      parameters:
        - { name: after, in: query, description: The next value of the page before, schema: { type: string } }
      responses:
        "200":
          description: A page. An empty one means that you have caught up.
          content:
            application/json:
              schema:
                type: object
                required: [events, next]
                properties:
                  events: { type: array, items: { $ref: "#/components/schemas/Event", required: [id] } }
                  next: { type: string }
                  rewound:
                    const: true
                    description: A restored backup took away events that you had read. This page starts where they began.
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/webhooks/failed:
    parameters: [$ref: "#/components/parameters/sale", $ref: "#/components/parameters/limit"]
    get:
      x-roles: [shop, reader, support, operator]
      summary: Events that the shop has not accepted
      parameters:
        - { name: after, in: query, description: The last id of the page before, schema: { type: string } }
      responses:
        "200":
          description: A page. nextAttemptAt is missing once the retries are used up.
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  additionalProperties: false
                  required: [id, attempts, lastError, event]
                  properties:
                    id: { type: string }
                    attempts: { type: integer }
                    lastError: { type: string }
                    nextAttemptAt: { $ref: "#/components/schemas/Time" }
                    event: { $ref: "#/components/schemas/Event" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/webhooks/replay:
    parameters: [$ref: "#/components/parameters/sale"]
    post:
      x-roles: [operator]
      summary: Send all failed events again now, with fresh retries
      responses: &replayAnswers
        "200":
          description: How many will be sent
          content:
            application/json:
              schema: { type: object, required: [replayed], properties: { replayed: { type: integer } } }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/webhooks/failed/{eventId}/replay:
    parameters:
      - $ref: "#/components/parameters/sale"
      - { name: eventId, in: path, required: true, schema: { type: string } }
    post: { x-roles: [operator], summary: Send one failed event again now, responses: *replayAnswers }
  /admin/orders/{orderId}:
    parameters: [$ref: "#/components/parameters/orderId"]
    get:
      x-roles: [shop, reader, support, operator]
      summary: An order with its history and payments
      responses:
        "200":
          description: The order
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
                unevaluatedProperties: false
                required: [history, payments]
                properties:
                  metadata: { $ref: "#/components/schemas/Metadata" }
                  history:
                    type: array
                    items:
                      type: object
                      required: [at, state]
                      properties:
                        at: { $ref: "#/components/schemas/Time" }
                        state: { $ref: "#/components/schemas/State" }
                  payments: { type: array, items: { $ref: "#/components/schemas/Payment" } }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/orders/{orderId}/payments:
    parameters: [$ref: "#/components/parameters/orderId"]
    post:
      x-roles: [shop, operator]
      summary: Report a payment. The same report again gives the same answer.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [paymentId, amount, currency]
              properties:
                paymentId: { type: string, maxLength: 255 }
                amount: { type: integer, minimum: 0 }
                extra: { type: integer, default: 0, description: "Tax and shipping, less discounts. amount - extra must be the order's price." }
                currency: { type: string }
                paidAt:
                  $ref: "#/components/schemas/Time"
                  description: When the provider took the money. Within the hold and its grace, it is on time.
      responses:
        "200":
          description: What became of it
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [outcome, orderId]
                properties:
                  outcome: { enum: [confirmed, refund_due] }
                  reason: { $ref: "#/components/schemas/Reason" }
                  orderId: { $ref: "#/components/schemas/OrderId", description: A new order's id when it replaces an expired one }
        "404": { $ref: "#/components/responses/NotFound" }
        "422": { $ref: "#/components/responses/KeyReused" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/orders/{orderId}/refund:
    parameters: [$ref: "#/components/parameters/orderId"]
    post:
      x-roles: [shop, operator]
      summary: Record that the shop refunded a confirmed order. Repeating it changes nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [restock], properties: { restock: { type: boolean } } }
      responses:
        "200":
          description: The order
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
                unevaluatedProperties: false
                required: [changed]
                properties:
                  changed: { type: boolean, description: "False if it was refunded already. The first call's `restock` stands." }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/orders/{orderId}/cancel:
    parameters: [$ref: "#/components/parameters/orderId"]
    post:
      x-roles: [support, operator]
      summary: Take a hold back. It does not count against maxHolds. Repeating it changes nothing.
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { block: { type: boolean, description: Also block its buyer. The support role may not. } } }
      responses:
        "200": { $ref: "#/components/responses/Order" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/orders/{orderId}/job:
    parameters: [$ref: "#/components/parameters/orderId"]
    get:
      x-roles: [shop, reader, support, operator]
      summary: The order's delivery job, or 404 no_such_job
      responses:
        "200": { $ref: "#/components/responses/OrderJob" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/orders/{orderId}/job/release:
    parameters: [$ref: "#/components/parameters/orderId"]
    post:
      x-roles: [support, operator]
      summary: Take a job from its courier and put it back on the board. An open job stays as it is.
      description: 409 taken if another courier has it now, and 409 delivered if it is done.
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [courierId], properties: { courierId: { type: string, description: Whom you saw on the job } } }
      responses:
        "200": { $ref: "#/components/responses/OrderJob" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "410": *withdrawn
        default: { $ref: "#/components/responses/Problem" }
  /admin/blocked:
    get:
      x-roles: [reader, support, operator]
      summary: The blocked buyers, by id
      parameters:
        - $ref: "#/components/parameters/limit"
        - { name: after, in: query, description: The last buyer of the page before, schema: { type: string } }
      responses:
        "200":
          description: A page, and the size of the whole list
          content:
            application/json:
              schema:
                type: object
                required: [size, buyers]
                properties: { buyers: { type: array, items: { type: object, required: [buyer, since] } } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      x-roles: [operator]
      summary: Block the buyers in a file, all or none. It is read like a sale's list, but letter case always counts.
      parameters:
        - { name: column, in: query, description: "The heading of the ids' column", schema: { type: string } }
        - $ref: "#/components/parameters/listDryRun"
      requestBody: { required: true, content: { text/csv: {} } }
      responses:
        "200":
          description: What was read, how many were added, and the list's new size. In a dry run, what they would be.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/IdList", required: [added, size] }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/blocked/{buyer}:
    parameters: [$ref: "#/components/parameters/buyer"]
    put:
      x-roles: [operator]
      summary: Bar a buyer from every sale. Their orders stay. The list takes 100,000.
      responses: &blockAnswers
        "200":
          description: As it is now
          content:
            application/json:
              schema: { type: object, required: [buyer, blocked], properties: { since: { $ref: "#/components/schemas/Time" } } }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
    delete: { x-roles: [operator], summary: "Lift a block, within 2 s", responses: *blockAnswers }
  /admin/buyers/{buyer}:
    parameters: [$ref: "#/components/parameters/buyer"]
    get:
      x-roles: [reader, support, operator]
      summary: One buyer's last 200 orders and entries, and what the stored facts say of them in each sale
      parameters:
        - { name: sale, in: query, description: "One more sale to judge, besides the buyer's own and the last 10 that began", schema: { type: string } }
      responses:
        "200":
          description: The view, with the latest sale first
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [buyer, blocked, orders, entries, sales]
                properties:
                  buyer: { type: string }
                  blocked: { type: boolean }
                  blockedAt: { $ref: "#/components/schemas/Time" }
                  orders: { type: array, items: { $ref: "#/components/schemas/Order" } }
                  entries:
                    type: array
                    items:
                      $ref: "#/components/schemas/Standing"
                      required: [saleId]
                      properties: { turnBeganAt: { $ref: "#/components/schemas/Time" }, turnEndedAt: { $ref: "#/components/schemas/Time" } }
                  sales:
                    type: array
                    items:
                      type: object
                      required: [saleId, title, mode, startsAt, reason]
                      properties:
                        reason:
                          description: Refused clicks are not stored, so no_record cannot say whether the buyer tried
                          enum: [has_order, blocked, not_eligible, too_many_holds, entered, waiting, admitted, turn_lapsed, left,
                            not_reached, order_expired, order_cancelled, order_taken_back, order_refunded, no_record]
                        soldOutAt: { $ref: "#/components/schemas/Time", description: When its last free unit first went }
                        requires: { $ref: "#/components/schemas/Requires" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/refunds-due:
    get:
      x-roles: [shop, reader, support, operator]
      summary: Payments that the shop still has to pay back
      parameters:
        - $ref: "#/components/parameters/limit"
        - { name: after, in: query, description: The last paymentId of the page before, schema: { type: string } }
      responses:
        "200":
          description: A page
          content:
            application/json:
              schema:
                type: array
                items: { $ref: "#/components/schemas/Payment", required: [saleId, userId, reason] }
        default: { $ref: "#/components/responses/Problem" }
  /admin/refunds-due/{paymentId}/settle:
    parameters:
      - { name: paymentId, in: path, required: true, schema: { type: string } }
    post:
      x-roles: [shop, operator]
      summary: Record that the shop has paid it back. Repeating it changes nothing.
      responses:
        "200":
          description: The payment
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Payment", required: [settledAt] }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/orders.csv:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      x-roles: [shop, reader, support, operator]
      summary: Every claimed order, as CSV
      parameters:
        - { name: raw, in: query, description: "Exact values, with no guards for spreadsheets", schema: { type: boolean } }
      responses:
        "200":
          description: The file. If the export fails midway, the connection breaks.
          content:
            text/csv: {}
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/live:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      x-roles: [reader, support, operator]
      summary: The sale now, and its last 10 minutes second by second
      parameters:
        - { name: since, in: query, description: "The first second wanted, since 1970", schema: { type: integer } }
      responses:
        "200":
          description: The view. The newest two seconds may still grow.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [serverTime, sale, webhooks, redisUp, replicas, seconds]
                properties:
                  serverTime: { $ref: "#/components/schemas/Time" }
                  sale: { $ref: "#/components/schemas/Sale" }
                  webhooks: { type: object, required: [unsent, failed], additionalProperties: { type: integer } }
                  oldestPendingMillis: { type: integer }
                  redisUp: { type: boolean }
                  replicas:
                    type: array
                    items:
                      type: object
                      required: [host, usable]
                      properties: { lagMillis: { type: integer, description: Missing while it does not answer } }
                  seconds:
                    type: array
                    description: Oldest first. A second that is missing had no requests and no change.
                    items:
                      type: object
                      additionalProperties: false
                      required: [at, answers]
                      properties:
                        at: { type: integer, description: Seconds since 1970 }
                        answers: { type: object, description: Requests by outcome, additionalProperties: { type: integer } }
                        p50Millis: { type: integer }
                        p99Millis: { type: integer }
                        units: { type: object, required: [free, held, confirmed], description: Missing when unchanged }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/preflight:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      x-roles: [reader, support, operator]
      summary: Check that the sale is ready to open. It sends HEAD to the webhook URL.
      responses:
        "200":
          description: The verdict
          content:
            application/json:
              schema:
                type: object
                required: [ok, checks]
                properties:
                  checks:
                    type: array
                    items:
                      type: object
                      required: [name, result, detail]
                      properties:
                        name: { enum: [status, stock, page, pictures, login, checkout, clocks, replicas, webhook] }
                        result: { enum: [ok, failed, not_used] }
                        detail: { type: string, description: "Figures, addresses or an error's own words. It may be empty." }
                        cause:
                          description: >
                            Why it failed. More may be added. With missing_picture the detail lists the addresses, with
                            webhook_error it is such as HTTP 500, and with webhooks_failed it counts the events. Only
                            picture_elsewhere comes with not_used: no other host is asked for a picture.
                          enum: [paused, ended, preparing, redis_behind, redis_down, not_published, missing_picture,
                            picture_elsewhere, no_login_url, no_checkout_url, no_edge, clocks_differ, replica_unusable,
                            webhook_unreachable, webhook_error, webhooks_failed]
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/sales/{sale}/report:
    parameters: [$ref: "#/components/parameters/sale"]
    get:
      x-roles: [reader, support, operator]
      summary: The funnel from visitors to paid orders, and the time to sell out
      responses:
        "200":
          description: The report. traffic and coverage are missing while Redis is away.
          content:
            application/json:
              schema:
                type: object
                required: [orders, unitsPaid]
                properties:
                  unitsPaid: { type: integer }
                  endedAt: { $ref: "#/components/schemas/Time", description: When an operator ended the sale }
                  items:
                    type: array
                    description: Units of each item, with soldOutAt and secondsToSellOut as in orders
                    items: { type: object, required: [id, title, stock, held, paid] }
                  traffic: { type: object, required: [views, visitors, buyers] }
                  coverage: { $ref: "#/components/schemas/Coverage" }
                  orders:
                    type: object
                    required: [won, paid, expired, cancelled, refunded]
                    properties:
                      soldOutAt: { $ref: "#/components/schemas/Time", description: When a buyer first took the last free unit }
                      secondsToSellOut: { type: number }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/traffic:
    get:
      x-roles: [reader, support, operator]
      summary: Page views, visitors and buyers by day, week or month
      parameters:
        - { name: sale, in: query, description: Without it the whole site, schema: { type: string } }
        - { name: by, in: query, schema: { enum: [day, week, month], default: day } }
        - { name: periods, in: query, schema: { type: integer, minimum: 1, maximum: 62, default: 14 } }
      responses:
        "200":
          description: "The periods, newest first"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Coverage"
                required: [timeZone, periods]
                properties:
                  periods:
                    type: array
                    items: { type: object, required: [start, views, visitors, buyers, returningBuyers] }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/search:
    get:
      x-roles: [shop, reader, support, operator]
      summary: Find orders by buyer, order id, order number or payment id
      parameters:
        - { name: q, in: query, required: true, schema: { type: string } }
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: "The orders that match exactly, newest first"
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Order"
                  required: [matchedBy]
                  properties: { matchedBy: { enum: [userId, orderId, orderNumber, paymentId] } }
        default: { $ref: "#/components/responses/Problem" }
  /admin/session:
    get:
      x-roles: [shop, reader, support, operator]
      summary: What this key may do
      responses:
        "200":
          description: "The key's rights, and the time zone of the counts"
          content:
            application/json:
              schema:
                type: object
                required: [name, role, readOnly, calls, timeZone, serverTime]
                properties:
                  role: { enum: [shop, support, operator, reader, owner] }
                  calls: { type: array, items: { type: string }, examples: [["GET /admin/orders/{orderId}"]] }
        default: { $ref: "#/components/responses/Problem" }
  /admin/keys:
    get:
      x-roles: []
      summary: The named keys, without secrets. Revoked ones come last.
      responses:
        "200":
          description: The keys
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Key", unevaluatedProperties: false } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      x-roles: []
      summary: Make a key. The answer takes 2 s, and by then the key works everywhere.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [name, role]
              properties:
                name:
                  type: string
                  pattern: "^[a-z0-9][a-z0-9._@-]{0,63}$"
                  description: Not admin-key or read-key, and never one that a key has had
                role: { $ref: "#/components/schemas/Role" }
      responses:
        "201":
          description: The key, with the secret that is never shown again
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Key", required: [key], properties: { key: { type: string } } }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/keys/{name}:
    parameters:
      - { name: name, in: path, required: true, schema: { type: string } }
    delete:
      x-roles: []
      summary: Revoke a key, which stops within 2 s. Repeating it changes nothing.
      responses:
        "200":
          description: The key
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Key", required: [revokedAt], unevaluatedProperties: false }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Problem" }
  /admin/metrics:
    get:
      x-roles: [reader, support, operator]
      summary: One backend's metrics, for Prometheus
      responses:
        "200":
          description: The metrics
          content:
            text/plain: {}
        default: { $ref: "#/components/responses/Problem" }
  /admin/log:
    get:
      x-roles: [reader, support, operator]
      summary: What operators did, newest first
      parameters:
        - $ref: "#/components/parameters/limit"
        - { name: sale, in: query, schema: { type: string } }
        - { name: before, in: query, description: The last id of the page before, schema: { type: string } }
      responses:
        "200":
          description: A page
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required: [id, at, action, detail]
                  properties:
                    actor: { type: string, description: The key's name. Missing in entries of release 0.1.0. }
                    saleId: { type: string, description: Missing in what concerns no sale }
        default: { $ref: "#/components/responses/Problem" }
  /admin/health:
    get:
      x-roles: [reader, support, operator]
      summary: Whether a backend answers and can write to MySQL and Redis
      responses:
        "200":
          description: One does
          content:
            application/json:
              schema: { const: { ok: true } }
        default: { $ref: "#/components/responses/Problem" }
  /admin/edge/metrics:
    get:
      x-roles: [reader, support, operator]
      summary: This edge's metrics, for Prometheus
      responses:
        "200":
          description: The counts
          content:
            text/plain: {}
        default: { $ref: "#/components/responses/Problem" }
webhooks:
  event:
    post:
      summary: An event, signed as Standard Webhooks and delivered at least once
      security: []
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Event" }
      responses:
        "2XX": { description: Accepted. Any other answer is retried. }
components:
  securitySchemes:
    adminKey: { type: http, scheme: bearer, description: "The admin key, the read key or a named key" }
    buyerToken: { type: http, scheme: bearer, bearerFormat: JWT }
    providerToken: { type: http, scheme: bearer, bearerFormat: JWT, description: "An ID or access token, RS256 or ES256" }
    courierToken: { type: http, scheme: bearer, bearerFormat: JWT, description: Its role claim is courier. }
  parameters:
    sale: { name: sale, in: path, required: true, schema: { type: string } }
    buyer: { name: buyer, in: path, required: true, description: "The sub of their token, percent-encoded", schema: { type: string } }
    orderId: { name: orderId, in: path, required: true, schema: { type: string } }
    listDryRun: { name: dryRun, in: query, description: Only show what the file is read as, schema: { type: boolean, default: false } }
    limit: { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 1000, default: 100 } }
  responses:
    Win:
      description: The buyer's order
      headers:
        Location: { required: true, schema: { type: string } }
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [orderId]
            properties: { orderId: { $ref: "#/components/schemas/OrderId" } }
    Order:
      description: The order
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Order", unevaluatedProperties: false }
    Sale:
      description: The sale
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Sale" }
    OrderJob:
      description: The job
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [orderId, state, createdAt]
            properties:
              orderId: { $ref: "#/components/schemas/OrderId" }
              state: { enum: [open, taken, delivered, withdrawn] }
              courierId: { type: string, description: "Who has it, or had it when it was delivered or withdrawn" }
              createdAt: { $ref: "#/components/schemas/Time" }
              changedAt: { $ref: "#/components/schemas/Time", description: When it came into this state. Missing if that is not known or it never changed. }
    NotFound:
      description: No such thing, or not this buyer's
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties:
              code:
                enum: [no_such_sale, no_such_order, no_such_refund, no_such_delivery, no_such_entry, no_such_job, no_such_key,
                  not_found]
    Conflict:
      description: Not possible in the present state
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties:
              code:
                enum: [sale_exists, taken_up, not_a_queue, not_started, block_list_full, ended, already_started, not_enough_free, not_held, not_confirmed, superseded,
                  not_a_draw, not_drawn, not_awaiting_beacon, taken, not_taken, delivered, key_exists, changed_meanwhile]
              fields: { type: array, items: { type: string }, description: With changed_meanwhile }
    KeyReused:
      description: The key or paymentId was used with another body
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem", properties: { code: { const: idempotency_conflict } } }
    Problem:
      description: >
        400 invalid, 401 unauthorized, 403 forbidden, not_eligible, blocked or too_many_holds,
        408 too_slow, 413 too_large, 429 rate_limited or 503 busy.
        The last two carry Retry-After; send the same request again. Another method gets 405 method_not_allowed, with Allow.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
            properties: { code: { enum: [invalid, unauthorized, forbidden, not_eligible, blocked, too_many_holds, too_slow, too_large, rate_limited, busy] } }
  schemas:
    Time: { type: string, format: date-time }
    OrderId: { type: string, pattern: "^[0-9]{1,19}$" }
    Status: { enum: [ended, preparing, paused, upcoming, open, all_held, sold_out] }
    Mode: { enum: [first_come, queue, draw] }
    Metadata: { type: [object, "null"], maxProperties: 50, additionalProperties: { type: string, maxLength: 500 }, description: Buyers never see it }
    ItemStatus: { enum: [open, all_held, sold_out] }
    Lines:
      description: In a sale with items. The price is of one unit, and couriers do not get it.
      type: array
      items:
        type: object
        additionalProperties: false
        required: [id, title, quantity]
        properties:
          id: { type: string }
          title: { type: string }
          sku: { type: string }
          quantity: { type: integer }
          price: { type: integer }
    State: { enum: [held, confirmed, expired, cancelled, refunded] }
    Reason: { enum: [late, second, wrong_amount, cancelled] }
    Role: { enum: [shop, support, operator] }
    Key:
      type: object
      required: [name, role, createdAt]
      properties:
        name: { type: string }
        role: { $ref: "#/components/schemas/Role" }
        createdAt: { $ref: "#/components/schemas/Time" }
        revokedAt: { $ref: "#/components/schemas/Time" }
    Problem:
      type: object
      required: [status, code, title, detail]
      properties:
        status: { type: integer }
        code: { type: string }
        title: { type: string }
        detail: { type: string, description: "In English, and its wording may change" }
        field: { type: string, description: "With invalid: the field, header or parameter at fault, or body" }
        reason: { $ref: "#/components/schemas/Flaw" }
        values:
          description: What the reason is about, such as min and max, or a file's line and column
          type: object
          additionalProperties: { type: string }
        errors:
          description: From an import, its bad cells by line. The fields above tell the first.
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: false
            required: [line, reason, values, detail]
            properties:
              line: { type: integer }
              column: { type: string, description: The heading as it was typed }
              value: { type: string }
              reason: { $ref: "#/components/schemas/Flaw" }
              values: { type: object, additionalProperties: { type: string } }
              detail: { type: string }
        moreErrors: { type: boolean, description: There are more bad cells than errors lists }
    Flaw:
      description: What is wrong with the field. More may be added.
      enum: [
        required, unknown_field, not_a_picture, not_utf8, not_json, not_an_object, not_text, wrong_length, wrong_byte_length,
        half_surrogate, not_ascii, unfit_for_url, not_a_slug, not_whole, not_whole_up_to, out_of_range, zero,
        not_a_flag, not_a_choice, wrong_form, not_a_time, no_offset, wrong_year, in_the_future, not_after_start,
        not_soon, not_a_currency, not_a_url, not_a_web_url, too_many_texts, only_for_draws,
        only_for_queues, only_with_entries, not_claims, not_a_buyer, no_idempotency_key,
        not_a_list, repeated_id, not_with_items, wrong_total_stock, no_such_item, over_the_limit, asks_in_body,
        too_much_stock, too_large_withdrawal, not_a_key_name, reserved_key_name, not_a_cursor, not_a_batch,
        not_percent_encoded, bare_semicolon, not_http, broke_off, file_not_utf8, open_quote, no_headings,
        too_many_columns, repeated_heading, no_such_heading, no_id_column, several_id_columns, maybe_order_ids,
        maybe_row_numbers, no_ids, no_ids_in_column, too_many_ids, id_above_heading, id_too_long, id_with_control,
        id_formatted, id_converted, id_is_error, id_rounded, id_unpadded, id_masked, id_is_title, id_is_note,
        no_sale_headings, unknown_heading, same_column, missing_column, no_heading_above, no_sales, too_many_rows,
        repeated_sale, rows_disagree, exists_otherwise, not_an_amount, ambiguous_amount, too_many_decimals,
        other_currency, unreadable_time, ambiguous_date, no_zone, not_a_zone, skipped_time, repeated_time]
    IdList:
      type: object
      required: [dryRun, buyers, repeats, sample, skipped]
      properties:
        dryRun: { type: boolean }
        buyers: { type: integer, description: The different ids in the file }
        repeats: { type: integer }
        column: { type: string, description: Missing when the file has no heading }
        sample: { type: array, maxItems: 3, items: { type: string } }
        skipped: { type: object, required: [withoutId, guests, totals], additionalProperties: { type: integer } }
    Standing:
      description: "won stays so when the order lapses. lost: the sale was over before this rank won, or see reason."
      type: object
      required: [state, ticket]
      properties:
        state: { enum: [entered, waiting, admitted, won, lost] }
        ticket: { type: string }
        rank: { type: integer }
        place: { type: integer, description: "While waiting: rank less those who have had their turn. Missing where a draw's entries can differ." }
        late: { const: true, description: "The place was taken after a line's opening, so it is not of the shuffle" }
        turnEndsAt: { $ref: "#/components/schemas/Time", description: "It moves later by a pause, an outage, and time in which nothing is free" }
        quantity: { type: integer, description: Where entries can differ }
        items: { $ref: "#/components/schemas/Lines" }
        price: { type: integer }
        orderId: { $ref: "#/components/schemas/OrderId" }
        reason: { enum: [not_eligible, blocked, turn_lapsed, left] }
    Requires:
      description: For each claim that a token must bear, the value or the values of which it needs one
      type: [object, "null"]
      maxProperties: 10
      additionalProperties: { type: [string, integer, boolean, array], maxItems: 50 }
    Draw:
      type: object
      additionalProperties: false
      required: [saleId, phase, closesAt, seedHash, entries, offered, passedOver]
      properties:
        saleId: { type: string }
        phase: { enum: [entering, counting, awaiting_beacon, allotting, paused, finished, called_off] }
        closesAt: { $ref: "#/components/schemas/Time" }
        seedHash: { type: string }
        beacon: { type: string }
        entries: { type: integer }
        ticketsHash: { type: string, description: From the close on }
        beaconValue: { type: string }
        seed: { type: string, description: Once there is a ranking }
        offered: { type: integer, description: The ranks up to this one have had their turn }
        passedOver: { type: integer, description: How many of those were blocked or not on the sale's list }
        length: { type: integer, description: "In a queue: all places. Its entries are those of the shuffle, and it closes at the opening." }
        waiting: { type: integer, description: "Where entries can differ: how many of those could not be filled yet" }
    Job:
      type: object
      additionalProperties: false
      required: [orderId, saleId, title, quantity, orderNumber, state, version, createdAt]
      properties:
        quantity: { type: integer }
        items: { $ref: "#/components/schemas/Lines" }
        orderId: { $ref: "#/components/schemas/OrderId" }
        saleId: { type: string }
        title: { type: string }
        orderNumber: { type: string }
        state: { enum: [open, taken, delivered, withdrawn] }
        version: { type: integer }
        createdAt: { $ref: "#/components/schemas/Time" }
    Coverage:
      type: object
      required: [counting]
      properties:
        counting: { type: boolean, description: Traffic is still waiting to be counted }
        buyersSince: { $ref: "#/components/schemas/Time", description: Buyers from before this are not known }
        lastLossAt: { $ref: "#/components/schemas/Time", description: When some traffic last went uncounted }
    FixedFields:
      type: object
      properties:
        id: { type: string, pattern: "^[a-z0-9][a-z0-9_-]{0,63}$" }
        mode: { $ref: "#/components/schemas/Mode" }
        delivery: { enum: [none, courier] }
        beacon: { type: string, maxLength: 500, description: Names the outside random value that a draw will mix in }
    OfferFields:
      type: object
      properties:
        price: { type: integer, minimum: 0, description: Of one unit. An order that costs 0 is confirmed at once. }
        currency: { type: string, description: ISO 4217 }
        stock: { type: integer, maximum: 10000000, description: Units. A new sale has this or items. }
        items:
          type: array
          minItems: 1
          maxItems: 500
          items:
            type: object
            required: [id, title, stock]
            properties:
              id: { type: string, pattern: "^[a-z0-9][a-z0-9_-]{0,63}$" }
              title: { type: string, minLength: 1, maxLength: 200 }
              stock: { type: integer, minimum: 0 }
              price: { type: integer, minimum: 0, description: The sale's by default }
              sku: { type: string, maxLength: 100 }
              imageUrl: { type: string }
        maxPerBuyer: { type: integer, minimum: 1, maximum: 20, default: 1, description: "Units in one order, over all items" }
        holdSeconds: { type: integer, minimum: 1, maximum: 2592000, description: "The default is 600, and 86400 in a draw" }
        graceSeconds: { type: integer, minimum: 0, maximum: 2592000, default: 30 }
    EditableFields:
      type: object
      properties:
        title: { type: string, minLength: 1, maxLength: 200 }
        description: { type: [string, "null"], maxLength: 10000 }
        imageUrl: { type: [string, "null"], description: A URL or a path on the buyers' port }
        attributes: { type: [object, "null"], maxProperties: 50, additionalProperties: { type: string, maxLength: 500 } }
        startsAt: { $ref: "#/components/schemas/Time" }
        endsAt: { $ref: "#/components/schemas/Time" }
        webhookUrl: { type: [string, "null"] }
        loginUrl: { type: [string, "null"], description: "{sale} stands for the sale's id" }
        checkoutUrl: { type: [string, "null"], description: "{sale} stands for the sale's id" }
        collection: { type: [string, "null"], pattern: "^[a-z0-9][a-z0-9_-]{0,63}$", description: Lists the sale for anyone }
        listPrice: { type: [integer, "null"], minimum: 0, description: "The usual price, shown struck through where it is higher" }
        sku: { type: [string, "null"], maxLength: 100 }
        maxHolds: { type: [integer, "null"], minimum: 1, maximum: 1000, default: 3, description: How many holds a buyer may cancel or let lapse }
        turnSeconds: { type: [integer, "null"], minimum: 1, maximum: 86400, default: 60, description: In a queue }
        releasePerMinute: { type: [integer, "null"], minimum: 1, description: "Paces a queue's admissions, or a draw's winners" }
        requires: { $ref: "#/components/schemas/Requires" }
        metadata: { $ref: "#/components/schemas/Metadata" }
    Product:
      type: object
      additionalProperties: false
      required: [id, edition, title, description, attributes, price, currency, currencyDigits, mode, maxPerBuyer, startsAt, endsAt, holdSeconds]
      properties:
        id: { type: string }
        edition: { type: integer, description: "Rises when prices, items, the limit or hold times are corrected" }
        title: { type: string }
        description: { type: string }
        imageUrl: { type: string, description: A URL or a path on the buyers' port }
        attributes: { type: object, additionalProperties: { type: string } }
        collection: { type: string }
        sku: { type: string }
        price: { type: integer }
        listPrice: { type: integer }
        currency: { type: string }
        currencyDigits: &digits { type: integer, description: How many of a price's digits stand after the point }
        mode: { $ref: "#/components/schemas/Mode" }
        maxPerBuyer: { type: integer }
        items:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [id, title, price]
            properties: { id: { type: string }, title: { type: string }, price: { type: integer }, sku: { type: string }, imageUrl: { type: string } }
        startsAt: { $ref: "#/components/schemas/Time" }
        endsAt: { $ref: "#/components/schemas/Time" }
        holdSeconds: { type: integer }
        loginUrl: { type: string }
    Card:
      type: object
      additionalProperties: false
      required: [id, title, price, currency, currencyDigits, mode, status, startsAt, endsAt, soldPercent]
      properties:
        id: { type: string }
        title: { type: string }
        price: { type: integer, description: The lowest of its items }
        highestPrice: { type: integer, description: Where its items' prices differ }
        listPrice: { type: integer }
        currency: { type: string }
        currencyDigits: *digits
        imageUrl: { type: string }
        mode: { $ref: "#/components/schemas/Mode" }
        status: { $ref: "#/components/schemas/Status" }
        startsAt: { $ref: "#/components/schemas/Time" }
        endsAt: { $ref: "#/components/schemas/Time" }
        endedAt: { $ref: "#/components/schemas/Time", description: When an operator ended it }
        soldPercent: { type: integer, minimum: 0, maximum: 100, description: "Held and confirmed units, rounded down" }
    Sale:
      allOf: *saleFields
      unevaluatedProperties: false
      required: [id, title, status, price, currency, startsAt, endsAt, stock, free, held, confirmed, unprepared]
      properties:
        status: { $ref: "#/components/schemas/Status" }
        endedAt: { $ref: "#/components/schemas/Time", description: When an operator ended it. endsAt stays the planned end. }
        pageUrl: { type: string, description: The buyers' page. Missing unless flashgate.public-url is set. }
        holdsUntil: { $ref: "#/components/schemas/Time" }
        extended: { type: integer, description: "From extend-holds: how many holds' deadlines moved" }
        shortened: { type: integer, description: "From shorten-holds: how many holds' deadlines moved" }
        free: { type: integer }
        held: { type: integer }
        confirmed: { type: integer }
        over: { type: boolean, description: No more units will be given out. A draw goes on past its endsAt. }
        takenUp: { type: boolean, description: "It has had an order or an entry, so its offer is final" }
        eligibleBuyers: { type: integer, description: Missing when everyone may take part }
        unprepared: { type: integer, description: Units that are not on sale yet }
        items:
          items:
            required: [status, price, free, held, confirmed, unprepared]
            properties: { status: { $ref: "#/components/schemas/ItemStatus" } }
    Order:
      type: object
      required: [orderId, saleId, userId, state, title, quantity, price, currency, createdAt, expiresAt, serverTime]
      properties:
        orderId: { $ref: "#/components/schemas/OrderId" }
        saleId: { type: string }
        userId: { type: string }
        state: { $ref: "#/components/schemas/State" }
        orderNumber: { type: string, description: Given when the order is confirmed }
        title: { type: string }
        imageUrl: { type: string }
        sku: { type: string }
        quantity: { type: integer }
        items: { $ref: "#/components/schemas/Lines" }
        price: { type: integer, description: Of the whole order }
        currency: { type: string }
        createdAt: { $ref: "#/components/schemas/Time" }
        expiresAt: { $ref: "#/components/schemas/Time", description: It moves later by the length of an outage }
        checkoutUrl: { type: string, description: There while the order is held }
        replacedBy: { $ref: "#/components/schemas/OrderId", description: "It expired but was paid in time, so its buyer has that order" }
        takenBack: { const: true, description: It was an operator who cancelled it }
        serverTime: { $ref: "#/components/schemas/Time" }
    Payment:
      type: object
      required: [paymentId, orderId, amount, currency, reportedAt]
      properties:
        paymentId: { type: string }
        orderId: { $ref: "#/components/schemas/OrderId" }
        amount: { type: integer }
        currency: { type: string }
        extra: { type: integer }
        outcome: { enum: [confirmed, refund_due] }
        reason: { $ref: "#/components/schemas/Reason" }
        reportedAt: { $ref: "#/components/schemas/Time" }
        settledAt: { $ref: "#/components/schemas/Time" }
        paidAt: { $ref: "#/components/schemas/Time" }
        replaces: { $ref: "#/components/schemas/OrderId", description: The expired order that it was reported for }
    Event:
      type: object
      required: [type, timestamp, data]
      properties:
        id: { type: string, description: In the feed only. A webhook has it in its webhook-id header. }
        type:
          enum: [order.held, order.confirmed, order.expired, order.cancelled, order.refunded, payment.refund_due,
            delivery.taken, delivery.released, delivery.delivered, delivery.withdrawn]
        timestamp: { $ref: "#/components/schemas/Time" }
        data:
          type: object
          additionalProperties: false
          required: [orderId, saleId, userId, state]
          properties:
            orderId: { $ref: "#/components/schemas/OrderId" }
            saleId: { type: string }
            userId: { type: string }
            state: { $ref: "#/components/schemas/State" }
            orderNumber: { type: string }
            quantity: { type: integer, description: Missing in a failed webhook that release 0.1.0 stored }
            items: { $ref: "#/components/schemas/Lines" }
            price: { type: integer, description: Of the whole order }
            sku: { type: string }
            metadata: { $ref: "#/components/schemas/Metadata" }
            takenBack: { const: true, description: It was an operator who cancelled it }
            courierId: { type: string }
            replaces: { $ref: "#/components/schemas/OrderId", description: The expired order whose place this one takes }
            paymentId: { type: string }
            amount: { type: integer }
            currency: { type: string }
            reason: { $ref: "#/components/schemas/Reason" }
