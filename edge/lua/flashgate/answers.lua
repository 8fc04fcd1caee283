-- Every answer the edge gives by itself. Each function returns the code that the answer is counted under.
local cjson = require("cjson")
local counts = require("flashgate.counts")

local ngx, header, print, count = ngx, ngx.header, ngx.print, counts.answer

local LAST_DIGIT = ("9"):byte()

-- `members` are further ones, as JSON with a comma before each.
local function problem(status, code, title, detail, members)
  local body = '{"status":%d,"code":"%s","title":"%s","detail":%s%s}'
  body = body:format(status, code, title, cjson.encode(detail), members or "")
  local retry = (status == 429 or status == 503) and "1"
  return { status = status, code = code, body = body, length = tostring(#body), retry = retry }
end

local NOT_STARTED = problem(409, "not_started", "Conflict", "The sale has not started.")

-- Keyed by sale status, or by the backend's outcome.
local REFUSALS = {
  preparing = NOT_STARTED,
  upcoming = NOT_STARTED,
  paused = problem(409, "paused", "Conflict", "The sale is paused."),
  all_held = problem(409, "all_held", "Conflict", "Nothing is free now. Unpaid units may come back."),
  sold_out = problem(410, "sold_out", "Gone", "The sale is sold out."),
  ended = problem(410, "ended", "Gone", "The sale has ended."),
  by_draw = problem(409, "by_draw", "Conflict", "This sale is decided by a draw. Enter it instead."),
  not_a_draw = problem(409, "not_a_draw", "Conflict", "This sale is not a draw."),
  not_eligible = problem(403, "not_eligible", "Forbidden", "This buyer is not on the list, or lacks a claim."),
  blocked = problem(403, "blocked", "Forbidden", "The shop has barred this buyer from its sales."),
  too_many_holds = problem(403, "too_many_holds", "Forbidden", "This buyer has given up too many holds in this sale."),
  not_your_turn = problem(409, "not_your_turn", "Conflict", "This sale has a line, and it is not this buyer's turn."),
  line_full = problem(409, "line_full", "Conflict", "The line is full."),
  no_such_entry = problem(404, "no_such_entry", "Not Found", "This buyer has not entered."),
  no_such_order = problem(404, "no_such_order", "Not Found", "There is no such order."),
  not_a_buyer = problem(403, "forbidden", "Forbidden", "A courier's token cannot be used for buying."),
  not_a_courier = problem(403, "forbidden", "Forbidden", 'This call needs a token with "role": "courier".'),
  no_such_sale = problem(404, "no_such_sale", "Not Found", "There is no sale with this id."),
  not_found = problem(404, "not_found", "Not Found", "There is nothing at this address."),
  no_provider = problem(404, "not_found", "Not Found", "No identity provider is set up: see flashgate.identity."),
  other_origin = problem(403, "forbidden", "Forbidden", "This origin is not in flashgate.edge.allowed-origins."),
  outside_role = problem(403, "forbidden", "Forbidden", "This key's role may not make this call."),
  rate_limited = problem(429, "rate_limited", "Too Many Requests", "Too many requests from this caller."),
  busy = problem(503, "busy", "Service Unavailable", "Cannot answer right now. Send the same request again."),
}

local BODY_LIMITS = "That is 256 KB, and for a payment or refund 4 KB, a picture 5 MB, an import or blocks 32 MB,"
  .. " and a list 256 MB."
local NGINX_ERRORS = {
  [403] = REFUSALS.not_found,
  [404] = REFUSALS.not_found,
  [413] = problem(413, "too_large", "Content Too Large", "body: is over its limit. " .. BODY_LIMITS),
  [414] = problem(414, "too_large", "URI Too Long", "The address is longer than 8 KB."),
  [500] = problem(500, "internal", "Internal Server Error", "The edge failed. Its log has the cause."),
  [502] = REFUSALS.busy,
  [503] = REFUSALS.busy,
  [504] = REFUSALS.busy,
}
local WRONG_METHOD = problem(405, "method_not_allowed", "Method Not Allowed", "This address takes another method.")
local MALFORMED = problem(400, "invalid", "Bad Request", "request: is not valid HTTP, or has a header over 8 KB.")

local function send(answer)
  count(answer.code)
  ngx.status = answer.status
  header["Content-Length"] = answer.length
  if answer.retry then
    header["Retry-After"] = answer.retry
  end
  print(answer.body)
  return answer.code
end

local function start_json(status, code, length)
  count(code)
  ngx.status = status
  header["Content-Type"] = "application/json"
  header["Content-Length"] = length
end

local function send_json(status, code, body)
  start_json(status, code, #body)
  print(body)
  return code
end

-- In pieces, since each new string costs as much as hashing a token.
local function send_order(status, code, order_id)
  start_json(status, code, #'{"orderId":""}' + #order_id)
  header["Location"] = "/api/orders/" .. order_id
  print('{"orderId":"', order_id, '"}')
  return code
end

local M = {}

function M.refuse(reason)
  return send(REFUSALS[reason])
end

-- These two are made once, and then given as outcomes.
function M.invalid(field, reason, detail)
  local members = (',"field":"%s","reason":"%s"'):format(field, reason)
  return problem(400, "invalid", "Bad Request", field .. ": " .. detail, members)
end

function M.shortage(item_id, level)
  local members, code = item_id and ',"item":"' .. item_id .. '"' or "", M.shortage_code(level)
  if level > 0 then
    return problem(409, code, "Conflict", "Fewer units are free than were asked for.", members .. ',"free":' .. level)
  elseif not item_id then
    return REFUSALS[code]
  end
  return level == 0 and problem(409, code, "Conflict", "None of this item is free. Unpaid ones may come back.", members)
    or problem(410, code, "Gone", "This item is sold out.", members)
end

function M.shortage_code(level)
  return level > 0 and "not_enough" or level == 0 and "all_held" or "sold_out"
end

function M.wrong_method(allowed)
  header["Allow"] = allowed
  return send(WRONG_METHOD)
end

function M.too_many_returns(wait_seconds)
  local answer = problem(429, "rate_limited", "Too Many Requests", "This caller has given back too much just now.")
  answer.retry = wait_seconds
  return send(answer)
end

function M.unauthorized(cause)
  header["WWW-Authenticate"] = "Bearer"
  return send(problem(401, "unauthorized", "Unauthorized", cause))
end

-- An outcome of a click, as Redis scripts and the backend spell it. An id alone is an order that the buyer already had.
function M.outcome(outcome)
  if type(outcome) == "table" then
    return send(outcome)
  elseif outcome:byte() <= LAST_DIGIT then
    return send_order(200, "already_won", outcome)
  elseif outcome:sub(1, 4) == "won:" then
    return send_order(201, "won", outcome:sub(5))
  elseif outcome == "pending" then
    header["Retry-After"] = "1"
    return send_json(202, "pending", '{"code":"pending"}')
  elseif outcome == "already_entered" then
    return send_json(200, outcome, '{"state":"entered"}')
  elseif outcome:sub(1, 8) == "entered:" then
    return send_json(201, "entered", '{"state":"entered","ticket":"' .. outcome:sub(9) .. '"}')
  end
  return send(REFUSALS[outcome])
end

-- A plain 200. The end is apart, so that a long body is not made again whenever the time in it changes.
function M.ok(code, start, ending)
  start_json(200, code, #start + #ending)
  print(start, ending)
  return code
end

-- Nginx adds the origin, as to every answer.
function M.preflight()
  if ngx.var.allowed_origin == "" then
    return send(REFUSALS.other_origin)
  end
  header["Access-Control-Allow-Methods"] = "GET, POST, DELETE"
  header["Access-Control-Allow-Headers"] = "Authorization, Content-Type"
  header["Access-Control-Max-Age"] = "86400"
  return ngx.exit(ngx.HTTP_NO_CONTENT)
end

function M.health()
  local body = '{"ok":true}'
  header["Content-Type"], header["Content-Length"] = "application/json", #body
  print(body)
end

-- An answer that the backend worded.
function M.relay(kind, status, body)
  if status == 200 then
    return send_json(status, kind, body)
  end
  local retry = status == 503 and "1"
  if status == 401 then
    header["WWW-Authenticate"] = "Bearer"
  end
  return send({ status = status, code = kind .. "_refused", body = body, length = #body, retry = retry })
end

function M.nginx_error()
  if ngx.status == ngx.HTTP_NOT_ALLOWED then
    -- Nginx refuses TRACE and CONNECT before it looks at the address.
    return M.wrong_method("GET, HEAD, POST, PUT, PATCH, DELETE")
  end
  return send(NGINX_ERRORS[ngx.status] or MALFORMED)
end

return M
